// The files of a run: the notes for the judge, and the stand-ins for the solution's own.
// hosts/notes.hpp describes both.
package tessera;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

public final class Local {
  private static final String RUN = System.getenv("TESSERA_RUN");

  private Local() {}

  private static void append(File path, byte[] bytes) {
    try (FileOutputStream file = new FileOutputStream(path, true)) {
      file.write(bytes);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  // No + on strings here or in the driver: its first use costs a JVM tens of milliseconds.
  static void note(String... fields) {
    appendNotes(String.join("\t", fields).replace('\n', ' ').concat("\n"));
  }

  static void appendNotes(String lines) {
    append(new File(RUN, "notes"), lines.getBytes(StandardCharsets.UTF_8));
  }

  static byte[] input() {
    File path = new File(RUN, "input");
    byte[] bytes = new byte[(int) path.length()];
    try (FileInputStream file = new FileInputStream(path)) {
      for (int at = 0; at < bytes.length;) {
        at += file.read(bytes, at, bytes.length - at);
      }
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    return bytes;
  }

  /** The judge wraps in this each path that the solution names. */
  public static String standIn(String name) {
    if (name.equals("/dev/stdin")) {
      note("took-input");
      return RUN.concat("/input");
    }
    if (name.startsWith("/dev/") || name.replace('\\', '/').startsWith(RUN)) {
      return name;
    }
    note("named-a-file");
    String letters = name.replaceAll("\\W", "");
    File file =
        new File(RUN, "file-".concat(letters.substring(Math.max(0, letters.length() - 60))));
    if (System.getenv("TESSERA_SUPPLY") != null && !file.exists()) {
      append(file, input());
    }
    return file.getPath();
  }

  /** For a path in several parts. */
  public static String standIn(Object first, String second, String... more) {
    return standIn(String.join("/", "local", second, String.join("/", more)));
  }

  /** For a stream, or a File that is a stand-in already. */
  public static <T> T standIn(T notAPath) {
    return notAPath;
  }
}
