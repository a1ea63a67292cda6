// Runs a solution on the JVM: tessera.Driver CLASS_PATH SOURCE_NAME ENTRY CLASS... -- ARGUMENT...
// ENTRY is "main", "any", or a digit for each parameter of solution: how deep its arrays are.
package tessera;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

public final class Driver {
  private final URL[] classPath;
  private final String sourceName;
  private final String entry;
  private final List<String> classNames;
  private final String[] ownArguments;

  private Driver(String[] arguments) throws IOException {
    String[] paths = arguments[0].split(":");
    classPath = new URL[paths.length];
    for (int i = 0; i < paths.length; i++) {
      classPath[i] = new File(paths[i]).getCanonicalFile().toURI().toURL();
    }
    sourceName = arguments[1];
    entry = arguments[2];
    int end = Arrays.asList(arguments).indexOf("--");
    classNames = Arrays.asList(arguments).subList(3, end);
    ownArguments = Arrays.copyOfRange(arguments, end + 1, arguments.length);
  }

  private static int depthOf(Class<?> type) {
    if (type.isArray()) {
      return 1 + depthOf(type.getComponentType());
    }
    return type == int.class || type == Integer.class ? 0 : -100;
  }

  /** 0 if it is no entry point, and otherwise more for the more usual. */
  private int rank(Method method) {
    Class<?>[] types = method.getParameterTypes();
    if (entry.equals("main")) {
      boolean takesWords = types.length == 1 && types[0] == String[].class;
      if (!method.getName().equals("main") || !(takesWords || types.length == 0)) {
        return 0;
      }
      return takesWords && Modifier.isStatic(method.getModifiers()) ? 2 : 1;
    }
    if (entry.equals("any") && method.getName().equals("solution")) {
      return Modifier.isPublic(method.getModifiers()) ? 2 : 1;
    }
    StringBuilder depths = new StringBuilder();
    for (Class<?> type : types) {
      depths.append(depthOf(type));
    }
    return method.getName().equals("solution") && entry.contentEquals(depths) ? 1 : 0;
  }

  private Method findEntry(ClassLoader loader) throws ReflectiveOperationException {
    Method best = null;
    for (String name : classNames) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        boolean callable = !Modifier.isAbstract(method.getModifiers());
        if (callable && rank(method) > (best == null ? 0 : rank(best))) {
          best = method;
        }
      }
    }
    if (best == null) {
      throw new NoSuchMethodException(entry.equals("main") ? "main(String[])" : "solution");
    }
    return best;
  }

  /** An inner class needs an instance of the class around it. */
  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
    Constructor<?> constructor =
        outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
    constructor.setAccessible(true);
    return outer == null ? constructor.newInstance() : constructor.newInstance(instanceOf(outer));
  }

  void callInNewLoader() throws ReflectiveOperationException {
    ClassLoader loader = new URLClassLoader(classPath, Driver.class.getClassLoader());
    if (System.getenv("TESSERA_TRACE") != null) {
      Tracer.start(loader, sourceName);
    }
    Method method = findEntry(loader);
    method.setAccessible(true);
    Type[] types = method.getGenericParameterTypes();
    Object[] arguments = new Object[types.length];
    if (entry.equals("main")) {
      Arrays.fill(arguments, ownArguments);
      if (rank(method) == 1) {
        Local.note("short-main");
      }
    } else {
      Json json = new Json(new String(Local.input(), StandardCharsets.UTF_8));
      for (int i = 0; i < types.length; i++) {
        arguments[i] = json.read(types[i]);
      }
    }
    boolean isStatic = Modifier.isStatic(method.getModifiers());
    Object result =
        method.invoke(isStatic ? null : instanceOf(method.getDeclaringClass()), arguments);
    if (!entry.equals("main")) {
      Local.note("result", entry.equals("any") ? Json.of(result) : String.valueOf(result));
    }
  }

  /** A lambda or an initialiser is named for what the user wrote. */
  private static String functionOf(StackTraceElement frame) {
    String name = frame.getMethodName();
    if (name.startsWith("lambda$")) {
      return name.split("\\$")[1];
    }
    if (name.equals("<init>")) {
      return frame.getClassName().replaceAll(".*[.$]", "");
    }
    return name.equals("<clinit>") ? "" : name.split("\\$", -1)[0];
  }

  private void noteCrash(Throwable thrown) {
    Throwable error = thrown;
    while (error.getCause() != null
        && (error instanceof InvocationTargetException
            || error instanceof ExceptionInInitializerError)) {
      error = error.getCause();
    }
    if (error instanceof OutOfMemoryError) {
      Local.note("out-of-memory");
    }
    Local.note("error", error.toString());
    for (StackTraceElement frame : error.getStackTrace()) {
      boolean own =
          sourceName.equals(frame.getFileName()) && classNames.contains(frame.getClassName());
      if (!own || frame.getLineNumber() > 0) {
        Local.note("frame", String.valueOf(own ? frame.getLineNumber() : 0), functionOf(frame));
      }
    }
  }

  public static void main(String[] arguments) throws Exception {
    Driver driver = new Driver(arguments);
    if (System.getenv("TESSERA_RESIDENT") != null) {
      Resident.serve(driver);
      return;
    }
    try {
      driver.callInNewLoader();
    } catch (Throwable error) {
      driver.noteCrash(error);
      System.exit(1);
    }
  }
}
