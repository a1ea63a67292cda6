// Runs a solution on the JVM: tessera.Driver CLASS_PATH SOURCE_NAME ENTRY ARGUMENT...
// ENTRY is "main", "any", or a digit for each parameter of solution: how deep its arrays are.
package tessera;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

public final class Driver {
  private final URL[] classPath;
  private final String sourceName;
  private final String entry;
  private final Set<String> classNames = new TreeSet<>();
  private final String[] ownArguments;
  private String fault;

  private Driver(String[] arguments) throws IOException {
    String[] paths = arguments[0].split(File.pathSeparator);
    classPath = new URL[paths.length];
    for (int i = 0; i < paths.length; i++) {
      classPath[i] = new File(paths[i]).getCanonicalFile().toURI().toURL();
    }
    sourceName = arguments[1];
    entry = arguments[2];
    ownArguments = Arrays.copyOfRange(arguments, 3, arguments.length);
    findClasses(new File(paths[0]), "");
  }

  private void findClasses(File folder, String prefix) {
    for (File file : folder.listFiles()) {
      String name = prefix.concat(file.getName());
      if (file.isDirectory()) {
        findClasses(file, name.concat("."));
      } else if (name.endsWith(".class")) {
        classNames.add(name.substring(0, name.length() - ".class".length()));
      }
    }
  }

  private static int depthOf(Class<?> type) {
    if (type.isArray()) {
      return 1 + depthOf(type.getComponentType());
    }
    return type == int.class || type == Integer.class ? 0 : -100;
  }

  /** Null if the input does not fit its parameters, as it may not fit an overload's. */
  private Object[] argumentsFor(Method method) {
    try {
      return Json.arguments(new String(Local.input(), StandardCharsets.UTF_8),
          method.getGenericParameterTypes(), method.isVarArgs());
    } catch (UnsupportedOperationException unknownType) {
      fault = unknownType.getMessage();
      return null;
    } catch (IllegalArgumentException | IndexOutOfBoundsException misfit) {
      return null;
    }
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
      return argumentsFor(method) == null ? 0 : Modifier.isPublic(method.getModifiers()) ? 2 : 1;
    }
    StringBuilder depths = new StringBuilder();
    for (Class<?> type : types) {
      depths.append(depthOf(type));
    }
    return method.getName().equals("solution") && entry.contentEquals(depths) ? 1 : 0;
  }

  /** Between equals, the class that a judge would start, and then a public one. */
  private int rankInItsClass(Method method) {
    Class<?> type = method.getDeclaringClass();
    String name = type.getName().substring(type.getName().lastIndexOf('.') + 1);
    boolean isUsual = name.equals(entry.equals("main") ? "Main" : "Solution");
    boolean isPublic = Modifier.isPublic(type.getModifiers()) && !name.contains("$");
    return 3 * rank(method) + (isUsual ? 2 : isPublic ? 1 : 0);
  }

  private Method findEntry(ClassLoader loader) throws ReflectiveOperationException {
    Method best = null;
    for (String name : classNames) {
      for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
        boolean callable = !Modifier.isAbstract(method.getModifiers()) && rank(method) > 0;
        if (callable && (best == null || rankInItsClass(method) > rankInItsClass(best))) {
          best = method;
        }
      }
    }
    if (best == null) {
      if (fault != null) {
        Local.note("driver-fault", fault);
      }
      throw new NoSuchMethodException(
          entry.equals("main") ? "main(String[])" : "no solution takes these arguments");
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

  void callInNewLoader() throws ReflectiveOperationException, IOException {
    ClassLoader loader = new URLClassLoader(classPath, Driver.class.getClassLoader());
    if (System.getenv("TESSERA_TRACE") != null) {
      Tracer.start(loader, sourceName);
    }
    Method method = findEntry(loader);
    if (System.getenv("TESSERA_PROBED") != null) {
      Probes.start();
    }
    method.setAccessible(true);
    Object[] arguments = new Object[method.getParameterCount()];
    if (entry.equals("main")) {
      Arrays.fill(arguments, ownArguments);
      if (rank(method) == 1) {
        Local.note("short-main");
      }
    } else {
      arguments = argumentsFor(method);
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
    if (System.getenv("TESSERA_WARM") != null) {
      Warm.serve(driver);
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
