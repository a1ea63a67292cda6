// What a probed or a traced copy of a Java solution calls; core/prober.hpp has the contract.
package tessera;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

public final class Probes {
  private static final int LINES = 2048;
  private static final long SAMPLE_NANOSECONDS = 200_000;
  // Constants, so that the optimiser leaves only two stores in a probe that is sampled.
  private static final boolean IS_TRACED = System.getenv("TESSERA_TRACE") != null;
  private static final boolean IS_SAMPLED = "profiled".equals(System.getenv("TESSERA_PROBED"));
  private static final long[] COUNTS = new long[LINES];
  private static final long[] SPENT = new long[LINES];

  public static int edit;
  private static int line;
  private static long steps;
  private static long mostSteps;

  private Probes() {}

  static void start() throws IOException {
    byte[] probe = Files.readAllBytes(new File(System.getenv("TESSERA_RUN"), "probe").toPath());
    String[] numbers = new String(probe, StandardCharsets.UTF_8).trim().split(" ");
    edit = Integer.parseInt(numbers[0]);
    mostSteps = Long.parseLong(numbers[1]);
    steps = 0;
    if (edit < 0) {
      Runtime.getRuntime().addShutdownHook(new Thread(Probes::noteLines));
    }
    if (IS_SAMPLED) {
      Thread sampler = new Thread(() -> sample(1000 * Long.parseLong(numbers[2])));
      sampler.setDaemon(true);
      sampler.start();
    }
  }

  private static void sample(long microseconds) {
    long start = System.nanoTime() / 1000;
    for (long last = 0, now = 0; now < microseconds; last = now) {
      LockSupport.parkNanos(SAMPLE_NANOSECONDS);
      now = System.nanoTime() / 1000 - start;
      SPENT[line] += now - last;
      if (last < microseconds / 2 && now >= microseconds / 2) {
        Arrays.fill(COUNTS, 0);
      }
    }
    Local.note("cut");
    noteLines();
    Runtime.getRuntime().halt(1);
  }

  private static void noteLines() {
    StringBuilder notes = new StringBuilder("steps\t").append(steps).append('\n');
    for (int at = 1; at < LINES; at++) {
      if (COUNTS[at] + SPENT[at] > 0) {
        notes.append("ran\t").append(at).append('\t').append(COUNTS[at]);
        notes.append('\t').append(SPENT[at]).append('\n');
      }
    }
    Local.appendNotes(notes.toString());
  }

  public static void at(int number) {
    if (IS_TRACED) {
      Tracer.at(number);
    } else if (IS_SAMPLED) {
      line = number;
      COUNTS[number] = 1;
    } else {
      COUNTS[number]++;
      if (++steps > mostSteps) {
        Local.note("cut");
        throw new Error("out of steps");
      }
    }
  }

  public static void ignore(Object value) {}
}
