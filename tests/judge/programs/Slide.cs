using System;
using System.IO;
using System.Linq;

static class Slide {
  static int[] Push(int[] row) {
    var tiles = row.Where(tile => tile > 0).ToList();
    for (int i = 0; i + 1 < tiles.Count; i++) {
      if (tiles[i] != tiles[i + 1])
        continue;
      tiles[i] *= 2;
      tiles.RemoveAt(i + 1);
    }
    return tiles.Concat(new int[row.Length - tiles.Count]).ToArray();
  }

  static int Search(int[][] board, int left) {
    int best = board.Max(row => row.Max());
    for (int turn = 0; turn < 4 && left > 0; turn++) {
      var before = board;
      board = before.Select((_, c) => before.Select(row => row[c]).Reverse().ToArray()).ToArray();
      best = Math.Max(best, Search(board.Select(Push).ToArray(), left - 1));
    }
    return best;
  }

  static void Main() {
    TextReader input = new StreamReader(Console.OpenStandardInput());
    var board = new int [int.Parse(input.ReadLine())][];
    for (int r = 0; r < board.Length; r++)
      board[r] = Array.ConvertAll(input.ReadLine().Split(' '), int.Parse);
    Console.WriteLine(Search(board, 5));
  }
}
