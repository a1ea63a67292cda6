// Compiles a Java solution with the JDK's own compiler: tessera.Compile FILE FOLDER.
// The output goes to the folder, and in `traced` it calls Tracer. It prints errors as javac does,
// or else notes for the judge.
package tessera;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Its argument, as it scans, is whether a `return` there ends a method that is traced. */
public final class Compile extends TreeScanner<Void, Boolean> {
  private static final int JUDGES_RELEASE = 11;

  private final String name;
  private final StringBuilder source;
  private final List<String> options;
  /** The calls that Tracer needs, by offset. None of them moves a line. */
  private final TreeMap<Integer, String> insertions = new TreeMap<>();
  private final StringBuilder notes = new StringBuilder();
  private CompilationUnitTree unit;
  private SourcePositions positions;
  private String publicClass;
  /** Of the class that is being scanned, with its package and any class around it. */
  private String className;

  private Compile(String name, String folder) throws IOException {
    this.name = name;
    byte[] bytes = Files.readAllBytes(new File(name).toPath());
    source = new StringBuilder(new String(bytes, StandardCharsets.UTF_8));
    options = new ArrayList<>(Arrays.asList("-nowarn", "-proc:none", "-Xmaxerrs", "2000", "-cp",
        "driver", "-sourcepath", "own", "-encoding", "UTF-8", "-d", folder));
    new File(folder).mkdirs();
  }

  private JavacTask task(DiagnosticCollector<JavaFileObject> diagnostics) {
    JavaFileObject file = new SimpleJavaFileObject(URI.create(name), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoresErrors) {
        return source.toString();
      }

      /** The file counts as named for its public class. */
      @Override
      public boolean isNameCompatible(String className, Kind kind) {
        return className.equals(publicClass);
      }
    };
    return (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(
        new OutputStreamWriter(System.err, StandardCharsets.UTF_8), null, diagnostics, options,
        null, Arrays.asList(file));
  }

  private void parse() throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    JavacTask task = task(diagnostics);
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    // Java 21 to 24 have a main outside any class as a preview.
    if (diagnostics.getDiagnostics().toString().contains("classes are a preview")) {
      String release = System.getProperty("java.specification.version");
      options.addAll(Arrays.asList("--enable-preview", "--release", release));
      notes.append("preview\n");
    }
    for (Tree type : unit.getTypeDecls()) {
      if (publicClass == null && type instanceof ClassTree
          && ((ClassTree) type).getModifiers().getFlags().contains(Modifier.PUBLIC)) {
        publicClass = ((ClassTree) type).getSimpleName().toString();
      }
    }
    className = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    notes.append(publicClass == null ? "" : "public\t" + publicClass + "\n");
    scan(unit, false);
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private void insert(int offset, String text) {
    insertions.put(offset, insertions.getOrDefault(offset, "") + text);
  }

  /** Each variable is read by a `finally` of its own. Returns those, the innermost first. */
  private String watchLocals(List<? extends Tree> statements) {
    StringBuilder ends = new StringBuilder();
    String reads = "";
    for (Tree statement : statements) {
      if (!(statement instanceof VariableTree)) {
        continue;
      }
      VariableTree local = (VariableTree) statement;
      if (local.getInitializer() != null) {
        reads = String.format("tesseraFrame.had(\"%s\",%1$s);", local.getName()) + reads;
      }
      if (source.charAt(end(local) - 1) == ';') { // The last of `int a = 1, b = 2;`.
        insert(end(local), "try{");
        ends.insert(0, "}finally{" + reads + "}");
        reads = "";
      }
    }
    return ends.toString();
  }

  /** `{ BODY }` becomes `{ Tracer frame = Tracer.enter(...); try { BODY } finally { ... } }`. */
  @Override
  public Void visitMethod(MethodTree method, Boolean inTraced) {
    if (method.getBody() == null || method.getReturnType() == null) { // Or a constructor.
      return super.visitMethod(method, false);
    }
    List<String> names = new ArrayList<>();
    StringBuilder types = new StringBuilder();
    for (VariableTree parameter : method.getParameters()) {
      names.add(parameter.getName().toString());
      types.append("\t").append(parameter.getType().toString().replace(" ", ""));
    }
    if (method.getName().toString().matches("main|solution")) {
      notes.append(method.getName() + "\t" + className + types + "\n");
    }
    if (!method.getModifiers().getFlags().contains(Modifier.STATIC)) {
      names.add("this");
    }
    insert(start(method.getBody()) + 1,
        String.format("tessera.Tracer tesseraFrame=tessera.Tracer.enter("
                + "\"%s\\t%d\\t%d\",\"%s\",new Object[]{%s});try{",
            method.getName(), unit.getLineMap().getLineNumber(start(method.getReturnType())),
            unit.getLineMap().getLineNumber(end(method) - 1), String.join(" ", names),
            String.join(",", names)));
    String ends = watchLocals(method.getBody().getStatements());
    super.visitMethod(method, true);
    insert(end(method) - 1, ends + "}finally{tesseraFrame.leave();}");
    return null;
  }

  /** Tells the frame of each variable that a statement sets. */
  @Override
  public Void visitBlock(BlockTree block, Boolean inTraced) {
    String calls = "";
    for (Tree statement : inTraced ? block.getStatements() : new ArrayList<Tree>()) {
      Tree set = statement instanceof ExpressionStatementTree
          ? ((ExpressionStatementTree) statement).getExpression()
          : statement;
      String name = set instanceof AssignmentTree ? ((AssignmentTree) set).getVariable().toString()
          : set instanceof VariableTree && ((VariableTree) set).getInitializer() != null
          ? ((VariableTree) set).getName().toString()
          : "";
      if (name.matches("\\w+")) {
        calls += String.format("tesseraFrame.sees(\"%s\",%1$s);", name);
      }
      if (source.charAt(end(statement) - 1) == ';') {
        insert(end(statement), calls);
        calls = "";
      }
    }
    return super.visitBlock(block, inTraced);
  }

  @Override
  public Void visitClass(ClassTree type, Boolean inTraced) {
    String outer = className;
    className += (outer.isEmpty() || outer.endsWith(".") ? "" : "$") + type.getSimpleName();
    super.visitClass(type, false);
    className = outer;
    return null;
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree lambda, Boolean inTraced) {
    return super.visitLambdaExpression(lambda, false);
  }

  @Override
  public Void visitReturn(ReturnTree statement, Boolean inTraced) {
    if (inTraced && statement.getExpression() != null) {
      insert(start(statement.getExpression()), " tesseraFrame.gives(");
      insert(end(statement.getExpression()), ")");
    }
    return super.visitReturn(statement, inTraced);
  }

  /** False if this JDK is no newer than theirs, or if the code is; then it notes the error. */
  private boolean buildsAsOnJudges() {
    String release = System.getProperty("java.specification.version");
    if (Double.parseDouble(release) <= JUDGES_RELEASE || options.contains("--enable-preview")) {
      return false;
    }
    List<String> limit = Arrays.asList("--release", String.valueOf(JUDGES_RELEASE));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    options.addAll(limit);
    boolean builds = task(diagnostics).call();
    options.removeAll(limit);
    for (Diagnostic<?> error : diagnostics.getDiagnostics()) {
      if (error.getKind() == Diagnostic.Kind.ERROR) {
        notes.append("too-new\t" + name + ":" + error.getLineNumber() + ": "
            + error.getMessage(Locale.ENGLISH).replaceAll("\\s+", " ") + "\n");
      }
    }
    return builds;
  }

  public static void main(String[] arguments) throws IOException {
    Locale.setDefault(Locale.ENGLISH);
    Compile compile = new Compile(arguments[0], arguments[1]);
    try {
      compile.parse();
    } catch (RuntimeException | AssertionError | StackOverflowError brokenTree) {
      compile.insertions.clear(); // Compiling will name the syntax error.
    }
    if (arguments[1].equals("traced")) {
      for (int offset : compile.insertions.descendingKeySet()) {
        compile.source.insert(offset, compile.insertions.get(offset));
      }
    }
    try {
      boolean isBuilt = arguments[1].equals("classes") && compile.buildsAsOnJudges();
      if (!isBuilt && !compile.task(null).call()) {
        System.exit(1);
      }
      System.out.print(compile.notes);
    } catch (RuntimeException | Error error) {
      System.err.println("internal compiler error: " + error);
      System.exit(4);
    }
  }
}
