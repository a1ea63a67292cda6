// Runs a Java solution: tessera.Driver (main | solution) CLASS...
// The files that it shares with the judge are in the folder that TESSERA_RUN names.
package tessera;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

public final class Driver {
  private Driver() {}

  private static String shared(String name) {
    return System.getenv("TESSERA_RUN").concat("/").concat(name);
  }

  private static void leave(String name, String text) {
    try (FileOutputStream file = new FileOutputStream(shared(name))) {
      file.write(text.getBytes());
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Stands in for the name of a file that the solution reads. */
  public static String input(Object... ignored) {
    leave("read-a-file", "");
    return shared("input");
  }

  /** Stands in for the name of a file that the solution writes. */
  public static String output(Object... ignored) {
    leave("wrote-a-file", "");
    return shared("file-output");
  }

  private static Object[] readGrids() throws IOException {
    String json = new String(Files.readAllBytes(Paths.get(shared("input"))));
    char[] cells = json.replace("[", "").replace("]", "").replace(",", "").trim().toCharArray();
    int side = (int) Math.round(Math.sqrt(cells.length / 2.0));
    int[][][] grids = new int[2][side][side];
    for (int i = 0; i < cells.length; i++) {
      grids[i / side / side][i / side % side][i % side] = cells[i] - '0';
    }
    return grids;
  }

  private static Object call(Method method, Object[] arguments) throws Throwable {
    try {
      Object target = null;
      if (!Modifier.isStatic(method.getModifiers())) {
        Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
        constructor.setAccessible(true);
        target = constructor.newInstance();
      }
      method.setAccessible(true);
      return method.invoke(target, arguments);
    } catch (InvocationTargetException error) {
      // The learner needs only the frames of their own code.
      StackTraceElement[] frames = error.getCause().getStackTrace();
      int own = 0;
      while (
          own < Math.min(frames.length, 8) && !frames[own].getClassName().contains(".reflect.")) {
        own++;
      }
      error.getCause().setStackTrace(Arrays.copyOf(frames, own));
      throw error.getCause();
    }
  }

  public static void main(String[] arguments) throws Throwable {
    boolean isMain = arguments[0].equals("main");
    Class<?>[] parameters =
        isMain ? new Class<?>[] {String[].class} : new Class<?>[] {int[][].class, int[][].class};
    for (String name : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      for (Method method :
          Class.forName(name, false, Driver.class.getClassLoader()).getDeclaredMethods()) {
        if (method.getName().equals(arguments[0])
            && Arrays.equals(method.getParameterTypes(), parameters)) {
          Object result = call(method, isMain ? new Object[] {new String[0]} : readGrids());
          if (!isMain) {
            leave("result", String.valueOf(result));
          }
          return;
        }
      }
    }
    throw new NoSuchMethodException(isMain ? "main(String[])" : "solution(int[][], int[][])");
  }
}
