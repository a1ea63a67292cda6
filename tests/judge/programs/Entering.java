import java.util.Scanner;

// The board is a field, and each call moves it after it is entered, and then puts it back.
public class Entering {
  int[][] board;
  int best;

  void move(int way) {
    int n = board.length;
    for (int line = 0; line < n; line++) {
      int[] tiles = new int[n + 1];
      int at = 0;
      for (int i = 0; i < n; i++) {
        int along = way % 2 == 0 ? i : n - 1 - i;
        int tile = way < 2 ? board[line][along] : board[along][line];
        if (tile != 0 && tiles[at] != 0 && tiles[at] != tile)
          at++;
        tiles[at] += tile;
        best = Math.max(best, tiles[at]);
        if (tile != 0 && tiles[at] != tile)
          at++;
      }
      for (int i = 0; i < n; i++) {
        int along = way % 2 == 0 ? i : n - 1 - i;
        board[way < 2 ? line : along][way < 2 ? along : line] = tiles[i];
      }
    }
  }

  void search(int way, int left) {
    int[][] saved = new int[board.length][];
    for (int r = 0; r < board.length; r++) saved[r] = board[r].clone();
    move(way);
    for (int next = 0; next < 4 && left > 1; next++) search(next, left - 1);
    board = saved;
  }

  public static void main(String[] arguments) {
    Scanner input = new Scanner(System.in);
    Entering game = new Entering();
    int n = input.nextInt();
    game.board = new int[n][n];
    for (int i = 0; i < n * n; i++) game.board[i / n][i % n] = input.nextInt();
    for (int way = 0; way < 4; way++) game.search(way, 5);
    System.out.println(game.best);
  }
}
