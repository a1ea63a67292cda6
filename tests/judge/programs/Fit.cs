using System.Collections.Generic;
using System.Linq;

public class Solution {
  void Flood(int[,] grid, int r, int c, int mark, List<int[]> cells) {
    int side = grid.GetLength(0);
    if (r < 0 || c < 0 || r >= side || c >= side || grid[r, c] != mark)
      return;
    grid[r, c] = 2;
    cells.Add(new[] { r, c });
    for (int d = -1; d <= 1; d += 2) {
      Flood(grid, r + d, c, mark, cells);
      Flood(grid, r, c + d, mark, cells);
    }
  }

  List<long> Shapes(int[,] grid, int mark) {
    var masks = new List<long>();
    for (int i = 0; i < grid.Length; i++) {
      var cells = new List<int[]>();
      Flood(grid, i / grid.GetLength(0), i % grid.GetLength(0), mark, cells);
      long least = long.MaxValue;
      for (int turn = 0; turn < 4 && cells.Count > 0; turn++) {
        cells = cells.ConvertAll(cell => new[] { cell[1], -cell[0] });
        int top = cells.Min(cell => cell[0]), left = cells.Min(cell => cell[1]);
        long mask = cells.Sum(cell => 1L << ((cell[0] - top) * 6 + cell[1] - left));
        least = System.Math.Min(least, mask * 8 + cells.Count);
      }
      if (cells.Count > 0)
        masks.Add(least);
    }
    return masks;
  }

  public int solution(int[,] game_board, int[,] table) {
    List<long> holes = Shapes(game_board, 0);
    return Shapes(table, 1).Where(holes.Remove).Sum(mask => (int)(mask % 8));
  }
}
