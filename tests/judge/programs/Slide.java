package boj.gold;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Scanner;

public class Slide {
  static int search(int[][] board, int left) {
    int n = board.length;
    int best = 0;
    for (int way = 0; way < 4; way++) {
      int[][] next = new int[n][n];
      for (int r = 0; r < n; r++) {
        ArrayDeque<Integer> tiles = new ArrayDeque<>();
        for (int c = 0; c < n; c++) {
          int along = way % 2 == 0 ? c : n - 1 - c;
          int tile = way < 2 ? board[r][along] : board[along][r];
          if (tile > 0)
            tiles.add(tile);
        }
        for (int c = 0; !tiles.isEmpty(); c++) {
          next[r][c] = tiles.poll();
          if (!tiles.isEmpty() && tiles.peek() == next[r][c])
            next[r][c] += tiles.poll();
          best = Math.max(best, next[r][c]);
        }
      }
      if (left > 1)
        best = Math.max(best, search(next, left - 1));
    }
    return best;
  }

  public static void main(String[] arguments) throws IOException {
    Scanner input = new Scanner(System.in);
    int n = input.nextInt();
    int[][] board = new int[n][n];
    for (int i = 0; i < n * n; i++) board[i / n][i % n] = input.nextInt();
    System.out.println(search(board, 5));
  }
}
