// Runs a C# solution: driver.exe ASSEMBLY (main | solution). hosts/notes.hpp describes
// the notes that it leaves, and the stand-ins for local files.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Threading;

namespace Tessera {
  public static class Driver {
    const int StackBytes = 256 << 20;
    const BindingFlags AnyMethod =
        BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;
    static readonly string Run = Environment.GetEnvironmentVariable("TESSERA_RUN");
    static string json;
    static int at = 1;

    static void Note(params object[] fields) {
      File.AppendAllText(Run + "/notes", string.Join("\t", fields).Replace('\n', ' ') + "\n");
    }

    // The judge wraps in this each path that the solution names.
    public static string StandIn(string name) {
      if (name == "/dev/stdin")
        Note("took-input");
      if (name.StartsWith("/dev/") || name.StartsWith(Run + "/file-"))
        return name;
      Note("named-a-file");
      string letters = new string(Array.FindAll(name.ToCharArray(), char.IsLetterOrDigit));
      string path = Run + "/file-" + letters.Substring(Math.Max(0, letters.Length - 60));
      if (Environment.GetEnvironmentVariable("TESSERA_SUPPLY") != null && !File.Exists(path))
        File.Copy(Run + "/input", path);
      return path;
    }

    public static T StandIn<T>(T notAPath) {
      return notAPath;
    }

    // Reads a number or a list, and the comma or bracket after it. Programmers passes int[,].
    static object Read(Type type) {
      if (!type.IsArray) {
        int start = at;
        at = json.IndexOfAny(new[] { ',', ']' }, at) + 1;
        return int.Parse(json.Substring(start, at - 1 - start));
      }
      Type element = type.GetElementType();
      bool isTable = type.GetArrayRank() == 2;
      var items = new List<object>();
      at += json[at + 1] == ']' ? 2 : 1;
      while (json[at - 1] != ']') items.Add(Read(isTable ? element.MakeArrayType() : element));
      at++;
      int columns = isTable && items.Count > 0 ? ((Array)items[0]).Length : 0;
      Array array = isTable ? Array.CreateInstance(element, items.Count, columns)
                            : Array.CreateInstance(element, items.Count);
      for (int i = 0; i < items.Count; i++) {
        if (!isTable)
          array.SetValue(items[i], i);
        for (int j = 0; j < columns; j++) array.SetValue(((Array)items[i]).GetValue(j), i, j);
      }
      return array;
    }

    static void CallSolution(Assembly assembly) {
      foreach (Type type in assembly.GetTypes()) {
        MethodInfo method = Array.Find(type.GetMethods(AnyMethod), one => one.Name == "solution");
        if (method == null)
          continue;
        json = File.ReadAllText(Run + "/input");
        object[] arguments =
            Array.ConvertAll(method.GetParameters(), one => Read(one.ParameterType));
        object target = method.IsStatic ? null : Activator.CreateInstance(type, true);
        Note("result", method.Invoke(target, arguments));
        return;
      }
      throw new MissingMethodException("solution");
    }

    static int CallMain(MethodInfo main) {
      object[] arguments = Array.ConvertAll(main.GetParameters(), one => (object)ownArguments);
      return main.Invoke(null, arguments) as int ? ?? Environment.ExitCode;
    }

    // A lambda is called <Outer>b__0, and a local function <Outer>g__Name|0.
    static string FunctionOf(StackFrame frame) {
      string name = frame.GetMethod()?.Name ?? "";
      int local = name.IndexOf("g__", StringComparison.Ordinal);
      return local >= 0 ? name.Substring(local + 3).Split('|')[0]
                        : name.TrimStart('<').Split('>')[0];
    }

    static void NoteCrash(Exception error) {
      while (error.InnerException != null &&
             (error is TargetInvocationException || error is TypeInitializationException))
        error = error.InnerException;
      if (error is OutOfMemoryException)
        Note("out-of-memory");
      Note("error", error.GetType().FullName + ": " + error.Message);
      foreach (StackFrame frame in new StackTrace(error, true).GetFrames() ?? new StackFrame[0]) {
        bool own = Path.GetFileName(frame.GetFileName()) == "solution.cs";
        Note("frame", own ? frame.GetFileLineNumber() : 0, FunctionOf(frame));
      }
    }

    static void Start(string path, string entry) {
      try {
        Assembly assembly = Assembly.LoadFrom(path);
        if (entry == "solution")
          CallSolution(assembly);
        if (entry == "main")
          Environment.ExitCode = CallMain(assembly.EntryPoint);
      } catch (Exception error) {
        NoteCrash(error);
        Environment.Exit(1);
      }
    }

    static string[] ownArguments;

    static void Main(string[] arguments) {
      ownArguments = new string[arguments.Length - 2];
      Array.Copy(arguments, 2, ownArguments, 0, ownArguments.Length);
      var thread = new Thread(() => Start(arguments[0], arguments[1]), StackBytes);
      thread.Start();
      thread.Join();
    }
  }
}
