import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

public class Trace {
  static class Point {
    int[] cells;

    Point() {
      cells = new int[] {5, 6};
    }
  }

  static int[][] grid = {{1, 2}, {3, 4}};
  static List<Integer> growing = new ArrayList<>(Collections.nCopies(100, 7));
  static int[] fixed = growing.stream().mapToInt(item -> { return item + 1; }).toArray();
  static int count = 0;
  static Point point = new Point();

  @SuppressWarnings({"unused"}) static int add(int[] row, int amount) { // first
    row[0] += amount;
    int unset, total = row[0] + row[1];
    return total; // last
  }

  static void down(int depth) {
    int left = depth - 1;
    if (left > 0) {
      down(left);
    }
  }

  public static void main(String[] arguments) {
    System.out.println("a");
    System.out.println(add(grid[0], 10)); // calls
    down(3);
  }
}
