package banrye;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The folders that a run may write to. */
final class Scratch {
  private final Map<File, List<String>> originals = new HashMap<>();

  Scratch() {
    for (File folder : new File[] {new File("."), new File(System.getenv("TMPDIR"))}) {
      originals.put(folder, Arrays.asList(folder.list()));
    }
  }

  void put(String name, byte[] content) throws IOException {
    File file = new File(name).getAbsoluteFile();
    if (name.endsWith("/")) {
      file.mkdirs();
    } else {
      file.getParentFile().mkdirs();
      Files.write(file.toPath(), content, StandardOpenOption.CREATE_NEW);
    }
  }

  /** Null when there is no such regular file. */
  byte[] collect(String name) throws IOException {
    File file = new File(name);
    if (!Files.isRegularFile(file.toPath(), LinkOption.NOFOLLOW_LINKS)) return null;
    return Files.readAllBytes(file.toPath());
  }

  void empty() throws IOException {
    for (Map.Entry<File, List<String>> folder : originals.entrySet()) {
      for (String name : folder.getKey().list()) {
        if (!folder.getValue().contains(name)) remove(new File(folder.getKey(), name));
      }
    }
  }

  private static void remove(File file) throws IOException {
    if (file.delete()) return;
    for (File child : file.listFiles()) remove(child);
    Files.delete(file.toPath());
  }
}
