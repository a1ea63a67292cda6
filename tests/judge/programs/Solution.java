import java.util.ArrayList;
import java.util.List;

// Turns the whole table, and compares the paths that a depth-first walk takes.
class Solution {
  private String walk(int[][] grid, int r, int c, int value, int mark) {
    if (r < 0 || c < 0 || r >= grid.length || c >= grid.length || grid[r][c] != value)
      return "-";
    grid[r][c] = mark;
    return "#" + walk(grid, r + 1, c, value, mark) + walk(grid, r - 1, c, value, mark)
        + walk(grid, r, c + 1, value, mark) + walk(grid, r, c - 1, value, mark);
  }

  public int solution(int[][] board, int[][] table) {
    int n = board.length;
    List<String> holes = new ArrayList<>();
    for (int i = 0; i < n * n; i++) {
      if (board[i / n][i % n] == 0)
        holes.add(walk(board, i / n, i % n, 0, 1));
    }
    int filled = 0;
    for (int turn = 1; turn <= 4; turn++) {
      int[][] turned = new int[n][n];
      for (int i = 0; i < n * n; i++) turned[i % n][n - 1 - i / n] = table[i / n][i % n];
      table = turned;
      for (int i = 0; i < n * n; i++) {
        if (table[i / n][i % n] != turn)
          continue;
        String path = walk(table, i / n, i % n, turn, turn + 1);
        if (holes.remove(path))
          filled += walk(table, i / n, i % n, turn + 1, 0).replace("-", "").length();
      }
    }
    return filled;
  }
}
