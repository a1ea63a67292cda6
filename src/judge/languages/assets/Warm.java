// Runs a solution once for each request, in a new class loader. hosts/machine/warm_runtime.hpp has
// the protocol.
package tessera;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

public final class Warm extends ThreadGroup {
  /** The test that is running, if this JVM is kept warm. */
  private static volatile Warm current;

  private volatile boolean failed;
  private volatile boolean isSpoilt;
  private volatile boolean exited;
  private volatile long printedAtExit;

  private Warm() {
    super("test");
  }

  private static long printed() {
    return new File(System.getenv("TESSERA_RUN"), "output").length();
  }

  /** The judge wraps in this the argument of System.exit, which must end only the test. */
  public static int exiting(int status) {
    Warm test = current;
    if (test == null) {
      return status;
    }
    test.failed |= status != 0;
    test.printedAtExit = test.exited ? test.printedAtExit : printed();
    test.exited = true;
    throw new Error("exit");
  }

  /** And in this a shutdown hook, which only a JVM that ends can run. */
  public static Thread hooking(Thread hook) {
    if (current != null) {
      current.isSpoilt = true;
    }
    return hook;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable error) {
    failed |= !exited;
  }

  /** Closing it leaves the descriptor open for the next test. */
  private PrintStream streamTo(FileOutputStream file) {
    OutputStream sink = new OutputStream() {
      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        if (!exited) {
          file.write(bytes, from, count);
        }
      }
    };
    return new PrintStream(new BufferedOutputStream(sink, 128), true); // As the JVM's own.
  }

  /** A closed stream must refuse to be read, as the real one does. */
  private static InputStream input() {
    return new BufferedInputStream(new ByteArrayInputStream(Local.input()));
  }

  /**
   * What outlives a class loader. A test that changes any of it must not be followed by another.
   */
  private static List<Object> sharedState() {
    return Arrays.asList(Locale.getDefault(), TimeZone.getDefault().getID(),
        System.getProperties().clone(), Thread.activeCount(),
        Thread.getDefaultUncaughtExceptionHandler(), FileDescriptor.in.valid(),
        FileDescriptor.out.valid(), FileDescriptor.err.valid());
  }

  private boolean endsCleanly(Driver driver) throws InterruptedException {
    Thread main = new Thread(this, "main") {
      @Override
      public void run() {
        try {
          driver.callInNewLoader();
        } catch (Throwable error) {
          uncaughtException(this, error);
        }
      }
    };
    main.start();
    main.join();
    for (Thread[] left = new Thread[1]; !exited&& enumerate(left) > 0 && !left[0].isDaemon();) {
      left[0].join();
    }
    // A real exit runs no `finally`, which may have written through a stream of its own.
    return !isSpoilt && activeCount() == 0 && (!exited || printed() == printedAtExit);
  }

  static void serve(Driver driver) throws IOException, InterruptedException {
    String pipes = System.getenv("TESSERA_WARM");
    FileOutputStream output = new FileOutputStream(FileDescriptor.out);
    FileOutputStream errors = new FileOutputStream(FileDescriptor.err);
    try (InputStream requests = new FileInputStream(pipes.concat("requests"));
        OutputStream replies = new FileOutputStream(pipes.concat("replies"))) {
      List<Object> untouched = sharedState();
      while (requests.read() >= 0) {
        current = new Warm();
        System.setIn(input());
        System.setOut(current.streamTo(output));
        System.setErr(current.streamTo(errors));
        boolean isSound = current.endsCleanly(driver) && sharedState().equals(untouched);
        String reply = !isSound ? "1 0 0\n" : current.failed ? "2 0 0\n" : "0 0 0\n";
        replies.write(reply.getBytes(StandardCharsets.US_ASCII));
      }
    }
  }
}
