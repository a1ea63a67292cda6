// Runs a C# solution: driver.exe ASSEMBLY (main | solution). hosts/notes.hpp describes
// the notes that it leaves, and the stand-ins for local files.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;
using System.Text.RegularExpressions;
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
      using (var notes = new StreamWriter(Open("notes", FileMode.Append, FileAccess.Write)))
          notes.Write(string.Join("\t", fields).Replace('\n', ' ') + "\n");
    }

    // The judge has it open too.
    static Stream Open(string name, FileMode mode, FileAccess access) {
      return new FileStream(Run + "/" + name, mode, access, FileShare.ReadWrite);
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

    static string ReadText() {
      var text = new StringBuilder();
      for (at++; json[at] != '"'; at++) {
        bool isEscape = json[at] == '\\';
        int length = !isEscape ? 1 : json[at + 1] == 'u' ? 6 : 2;
        text.Append(isEscape ? Regex.Unescape(json.Substring(at, length)) : json.Substring(at, 1));
        at += length - 1;
      }
      at += 2;
      return text.ToString();
    }

    // Reads a value, and the comma or bracket after it. Programmers passes a table as int[,].
    static object Read(Type type) {
      if (!type.IsArray && !type.IsPrimitive && type != typeof(string)) {
        Note("driver-fault", type.Name);
        Environment.Exit(1);
      }
      if (json[at] == '"')
        return Convert.ChangeType(ReadText(), type);
      if (!type.IsArray) {
        int start = at;
        at = json.IndexOfAny(new[] { ',', ']' }, at) + 1;
        return Convert.ChangeType(json.Substring(start, at - 1 - start), type,
                                  CultureInfo.InvariantCulture);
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

    static string JsonOf(object value) {
      if (value is string || value is char) {
        return '"' +
               Regex.Replace(value.ToString(), @"[^ !#-\[\]-~]",
                             one => "\\u" + ((int)one.Value[0]).ToString("x4")) +
               '"';
      }
      if (!(value is IEnumerable))
        return value is double ? ((double)value).ToString("R", CultureInfo.InvariantCulture)
                               : (value ?? "null").ToString().ToLowerInvariant();
      var items = new List<string>();
      foreach (object item in (IEnumerable)value) items.Add(JsonOf(item));
      var table = value as Array;
      for (int row = 0; table?.Rank == 2 && row < table.GetLength(0); row++) {
        string cells = string.Join(",", items.GetRange(row, table.GetLength(1)));
        items.RemoveRange(row, table.GetLength(1));
        items.Insert(row, "[" + cells + "]");
      }
      return "[" + string.Join(",", items) + "]";
    }

    static void CallSolution(Assembly assembly) {
      foreach (Type type in assembly.GetTypes()) {
        MethodInfo method =
            Array.Find(type.GetMethods(AnyMethod), one => one.Name == "solution" && one.IsPublic) ??
            Array.Find(type.GetMethods(AnyMethod), one => one.Name == "solution");
        if (method == null)
          continue;
        json = new StreamReader(Open("input", FileMode.Open, FileAccess.Read)).ReadToEnd();
        object[] arguments = Array.ConvertAll(method.GetParameters(),
                                              one => one.HasDefaultValue && json[at - 1] == ']'
                                                         ? one.DefaultValue
                                                         : Read(one.ParameterType));
        object target = method.IsStatic ? null : Activator.CreateInstance(type, true);
        Note("result", JsonOf(method.Invoke(target, arguments)));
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
