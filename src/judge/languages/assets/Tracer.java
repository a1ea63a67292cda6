// Writes the trace that core/trace.hpp describes, for a Java solution whose methods Compile has
// wrapped in calls of enter and leave.
package tessera;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

public final class Tracer {
  private static final int WIDTH = setting(0);
  private static final int MOST_EVENTS = setting(1);
  private static final int MOST_BYTES = setting(2);
  private static final long DEADLINE = System.currentTimeMillis() + 1000L * setting(3);
  private static final int LONGEST_LIST = setting(4);
  private static final int OUTER_CALLS = setting(5);
  private static final int STEPS_AFTER = setting(6);
  private static final int MOST_STEPS = setting(7);

  private static final StringBuilder PENDING = new StringBuilder();
  private static final Set<String> CLASS_NAMES = new LinkedHashSet<>();
  private static final List<Field> STATICS = new ArrayList<>();
  private static final Map<Class<?>, List<Field>> FIELDS = new HashMap<>();
  private static final Map<String, String> GLOBALS = new HashMap<>();
  private static final Deque<Tracer> OPEN_CALLS = new LinkedList<>();
  private static ClassLoader loader;
  private static int events;
  private static int written;
  private static int steps;

  private final String[] names;
  private final Object[] arguments;
  private final Deque<Object> locals = new LinkedList<>(); // A name, then its value.
  private final Map<String, Object> inReach = new LinkedHashMap<>();
  private Object result;

  private Tracer(String[] names, Object[] arguments) {
    this.names = names;
    this.arguments = arguments;
  }

  private static int setting(int index) {
    return Integer.parseInt(System.getenv("TESSERA_TRACE").split(" ")[index]);
  }

  static void start(ClassLoader solutions, String sourceName) {
    loader = solutions;
    Runtime.getRuntime().addShutdownHook(new Thread(Tracer::flush));
    System.setOut(new PrintStream(new FileOutputStream(FileDescriptor.out) {
      private int bytes;

      @Override
      public void write(byte[] text, int from, int count) throws IOException {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
          if (sourceName.equals(frame.getFileName())) {
            Tracer.write("print", frame.getLineNumber(), bytes);
            break;
          }
        }
        bytes += count;
        super.write(text, from, count);
      }
    }, true));
  }

  static synchronized void flush() {
    Local.appendNotes(PENDING.toString());
    written += PENDING.length();
    PENDING.setLength(0);
  }

  private static synchronized void write(Object... fields) {
    for (int i = 0; i < fields.length; i++) {
      PENDING.append(fields[i]).append(i + 1 < fields.length ? '\t' : '\n');
    }
    if (PENDING.length() > 1 << 16) {
      flush();
    }
  }

  private static List<Field> fieldsOf(Class<?> type, boolean wantsStatic) {
    List<Field> fields = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) == wantsStatic && !field.isSynthetic()) {
        field.setAccessible(true);
        fields.add(field);
      }
    }
    return fields;
  }

  private static Object read(Field field, Object owner) {
    try {
      return field.get(owner);
    } catch (IllegalAccessException error) {
      return null;
    }
  }

  /** Empty unless it is of one of the solution's own classes. */
  private static List<Field> ownFields(Object value) {
    if (value == null || value.getClass().getClassLoader() != loader) {
      return new ArrayList<>();
    }
    return FIELDS.computeIfAbsent(value.getClass(), type -> fieldsOf(type, false));
  }

  private static Object[] itemsOf(Collection<?> items) {
    try {
      return items.size() > LONGEST_LIST ? null : items.toArray();
    } catch (RuntimeException staleView) {
      return null;
    }
  }

  /** Null unless it is an integer, a cell of two, or lists of them. */
  private static String encoded(Object value, int depth) {
    if (value instanceof Integer || value instanceof Long || value instanceof Short) {
      return value.toString();
    }
    if (value instanceof Boolean) {
      return (Boolean) value ? "1" : "0";
    }
    List<Field> fields = ownFields(value);
    Object list = value instanceof Collection ? itemsOf((Collection<?>) value) : value;
    if (depth > 0 && fields.size() == 2
        && fields.get(0).getType() == int.class&& fields.get(1).getType() == int.class) {
      list = new Object[] {read(fields.get(0), value), read(fields.get(1), value)};
    }
    if (list == null || !list.getClass().isArray() || depth == 4) {
      return null;
    }
    StringBuilder text = new StringBuilder("[");
    // A fixed array may be far larger than the board in it.
    int count = Array.getLength(list);
    if (list == value && (count > LONGEST_LIST || (count > 2 * WIDTH && depth > 0))) {
      count = Math.min(count, WIDTH);
    }
    for (int i = 0; i < count; i++) {
      String item = encoded(Array.get(list, i), depth + 1);
      if (item == null) {
        return null;
      }
      text.append(i > 0 ? "," : "").append(item);
    }
    return text.append(']').toString();
  }

  /** The value, or else the fields in it that can be encoded. */
  private static Map<String, String> parts(String name, Object value, int depth) {
    Map<String, String> found = new LinkedHashMap<>();
    String text = encoded(value, 0);
    if (text != null) {
      found.put(name, text);
    } else if (depth < 2) {
      for (Field field : ownFields(value)) {
        found.putAll(
            parts(name.concat(".").concat(field.getName()), read(field, value), depth + 1));
      }
    }
    return found;
  }

  private static void noteGlobals() {
    if (events > MOST_EVENTS || steps > MOST_STEPS || written > MOST_BYTES
        || System.currentTimeMillis() > DEADLINE) {
      write("cut");
      flush();
      Runtime.getRuntime().halt(0);
    }
    for (Field field : STATICS) {
      parts(field.getName(), field.getType().isPrimitive() ? null : read(field, null), 0)
          .forEach((name, text) -> {
            if (text.startsWith("[") && !text.equals(GLOBALS.put(name, text))) {
              write("global", name, text);
            }
          });
    }
  }

  private void noteArguments() {
    for (int i = 0; i < arguments.length; i++) {
      parts(names[i], arguments[i], 0).forEach((name, text) -> write("arg", name, text));
    }
  }

  /** A class is looked at only once it runs, so that none is initialised early. */
  private static void meet(String className) {
    try {
      if (CLASS_NAMES.add(className)) {
        STATICS.addAll(fieldsOf(Class.forName(className, false, loader), true));
      }
    } catch (ClassNotFoundException error) {
      throw new IllegalStateException(error);
    }
  }

  public static Tracer enter(String place, String names, Object[] arguments) {
    if (MOST_EVENTS == 0) {
      return new Tracer(null, null);
    }
    StackTraceElement[] stack = new Throwable().getStackTrace();
    meet(stack[1].getClassName());
    events++;
    noteGlobals();
    boolean callerIsOwn = stack.length > 2 && stack[1].getFileName().equals(stack[2].getFileName());
    write("call", place, callerIsOwn ? stack[2].getLineNumber() : 0);
    Tracer frame = new Tracer(names.split(" "), arguments);
    frame.noteArguments();
    for (int i = 0; i < arguments.length; i++) {
      frame.sees(frame.names[i], arguments[i]);
    }
    OPEN_CALLS.push(frame);
    return frame;
  }

  static void at(int line) {
    if (STEPS_AFTER < 0 || events < STEPS_AFTER || OPEN_CALLS.isEmpty()) {
      return;
    }
    steps++;
    noteGlobals();
    write("at", line);
    OPEN_CALLS.peek().inReach.forEach(
        (own, value) -> parts(own, value, 0).forEach((name, text) -> write("local", name, text)));
  }

  /** A variable has just been set. */
  public void sees(String name, Object value) {
    inReach.put(name, value);
  }

  public <T> T gives(T value) {
    result = value;
    return value;
  }

  /** The last variable comes first. */
  public void had(String name, Object value) {
    locals.push(value);
    locals.push(name);
  }

  public void leave() {
    if (MOST_EVENTS == 0) {
      return;
    }
    events++;
    noteGlobals();
    write("back");
    noteArguments();
    while (OPEN_CALLS.size() <= OUTER_CALLS && !locals.isEmpty()) {
      parts((String) locals.pop(), locals.pop(), 0)
          .forEach((name, text) -> write("local", name, text));
    }
    OPEN_CALLS.poll();
    parts("result", result, 0).forEach((name, text) -> write("gives", name, text));
  }
}
