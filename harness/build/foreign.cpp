#include "harness/build/foreign.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>

#include "harness/base/errors.hpp"
#include "harness/base/files.hpp"
#include "harness/build/elf.hpp"
#include "harness/build/host.hpp"
#include "harness/build/words.hpp"

namespace banrye {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxCopyBytes = 256 * kMebibyte;
constexpr int kMaxInterpreterDepth = 4;

// Nothing in this name means anything to a shell, should the command hand it to one.
std::string plain_name(const fs::path& path) {
  std::string name = fs::absolute(path).lexically_normal().filename();
  const auto special = [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '_'; };
  std::ranges::replace_if(name, special, '_');
  return name.empty() ? "solution" : name;
}

// Hidden files and links are left out of a folder.
std::vector<SourceFile> files_to_copy(const fs::path& path) {
  if (!fs::is_directory(path)) return {{plain_name(path), read_file(path, kMaxCopyBytes)}};
  std::vector<SourceFile> files;
  std::size_t room = kMaxCopyBytes;
  for (fs::recursive_directory_iterator file(path), end; file != end; ++file) {
    if (file->path().filename().string().starts_with('.')) {
      file.disable_recursion_pending();
    } else if (fs::is_regular_file(file->symlink_status())) {
      files.push_back({plain_name(path) / file->path().lexically_relative(path),
                       read_file(file->path(), room)});
      room -= files.back().text.size();
    }
  }
  std::ranges::sort(files, {}, &SourceFile::name);
  return files;
}

struct PrivateCopy {
  fs::path path;
  CachedBuild build;
};

PrivateCopy private_copy(const fs::path& path) {
  std::vector<SourceFile> files = files_to_copy(path);
  CacheKey key("copy");
  for (SourceFile& file : files) {
    // A script saved on Windows names an interpreter that ends in a carriage return.
    if (file.text.starts_with("#!") && text::after(file.text, "#!").ends_with('\r')) {
      file.text = text::replaced(file.text, "\r\n", "\n");
    }
    key.add(file.name).add(file.text);
  }
  CacheEntry entry = BuildCache::shared().get(key, [&](const fs::path& folder) {
    for (const SourceFile& file : files) write_file(folder / file.name, file.text, true);
    return Facts();
  });
  return {entry.folder / plain_name(path),
          {.program = {.mounts = {{entry.folder, entry.folder}}}, .lock = std::move(entry.lock)}};
}

// Asks the dynamic loader, in the sandbox, whether it finds every library.
void check_loadable(const Program& access, const fs::path& executable, const std::string& shown,
                    Isolation isolation) {
  const std::optional<ElfFile> elf = read_elf(executable);
  if (!elf) throw Unavailable(shown + " is neither an ELF executable nor a #! script");
  if (!elf->fits_this_machine) throw Unavailable(shown + " was built for another processor");
  if (!elf->startable) throw Unavailable(shown + " is not a whole, linked executable");
  if (elf->loader.empty()) return;
  if (!read_elf(elf->loader)) {
    throw Unavailable(fmt::format("{} needs {}, which is missing", shown, elf->loader));
  }
  Program listing = access;
  listing.entry = {elf->loader, "--list", executable};
  CacheKey key("loadable");
  key.add(file_stamp(executable)).add(file_stamp("/etc/ld.so.cache")).add_all(access.environment);
  key.add(isolation == Isolation::sandbox ? "sandbox" : "none");
  BuildCache::shared().get(key, [&](const fs::path& folder) {
    const RunResult result = run_to_exit(listing, folder, isolation);
    if (result.code == 0 && !text::contains(result.output + result.errors, "not found")) {
      return Facts();
    }
    const std::string reason = text::replaced(result.errors, executable.string(), shown);
    throw Unavailable(fmt::format("{} cannot start: {}", shown,
                                  text::trimmed(reason.empty() ? result.output : reason)));
  });
}

// Turns commands into ones that start in the sandbox, adding what they need to a Program.
class Launcher {
 public:
  Launcher(Program& program, Isolation isolation) : program_(program), isolation_(isolation) {}

  // The words that start the command `name`, which is on the PATH unless it has a slash.
  std::vector<std::string> command(const std::string& name, int depth = 0) {
    for (const Language& language : supported_languages()) {
      const bool runs_it =
          language.family == Family::java
              ? name == "java"
              : language.family != Family::c && text::is_among(name, language.tool.commands);
      if (runs_it) return {known_runtime(language)};
    }
    const fs::path found = locate(name);
    expose_installation(program_, found);
    return file(found, name, depth);
  }

  // The words that start a file that the sandbox already shows.
  std::vector<std::string> file(const fs::path& path, const std::string& shown, int depth = 0) {
    const std::string head = read_part(path, 0, 256);
    if (!head.starts_with("#!")) {
      check_loadable(program_, path, shown, isolation_);
      return {path};
    }
    std::vector<std::string> words;
    for (const std::string_view word : text::pieces(text::trimmed(text::after(head, "#!")), ' ')) {
      words.emplace_back(word);
    }
    if (!words.empty() && fs::path(words.front()).filename() == "env") {
      words.erase(words.begin(), words.begin() + (words.size() > 1 && words[1] == "-S" ? 2 : 1));
    }
    if (words.empty() || depth == kMaxInterpreterDepth) {
      throw Unavailable(fmt::format("the #! line of {} leads to no interpreter", shown));
    }
    std::vector<std::string> started = command(interpreter_name(words.front()), depth + 1);
    started.insert(started.end(), words.begin() + 1, words.end());
    started.push_back(path);
    return started;
  }

 private:
  // A stranger's script may name any path, so only what is installed is taken at its word.
  static std::string interpreter_name(const fs::path& named) {
    const bool installed = named.is_absolute() && access(named.c_str(), X_OK) == 0 &&
                           (is_system_path(named.lexically_normal()) ||
                            (named.parent_path().filename() == "bin" && read_elf(named)));
    return installed ? named : named.filename();
  }

  static fs::path locate(const std::string& name) {
    if (text::contains(name, "/")) {
      if (access(name.c_str(), X_OK) != 0 || fs::is_directory(name)) {
        throw Unavailable(fmt::format("cannot run {}: not an executable file", name));
      }
      return launch_path(fs::absolute(name).lexically_normal());
    }
    const std::vector<fs::path> found = find_commands(name);
    if (found.empty()) throw Unavailable(fmt::format("cannot run {}: not on the PATH", name));
    return launch_path(behind_shim(found.front()));
  }

  fs::path known_runtime(const Language& language) {
    const Toolchain toolchain =
        proven_toolchain(language, language.tool, Variant::judge, isolation_);
    for (const Mount& mount : toolchain.access.mounts) expose(program_, mount.host);
    append_to(program_.environment, toolchain.access.environment);
    return language.family == Family::java ? toolchain.executable.parent_path() / "java"
                                           : toolchain.executable;
  }

  Program& program_;
  Isolation isolation_;
};

bool is_variable_setting(std::string_view word) {
  const std::size_t equals = word.find('=');
  return equals != std::string_view::npos && equals > 0 &&
         std::all_of(word.begin(), word.begin() + equals,
                     [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
}

// An argument that names a file of the user's is shown to the program, under its full path.
std::string resolve_argument(const std::string& word, const fs::path& solution, PrivateCopy& copy) {
  if (text::contains(word, "{}")) return text::replaced(word, "{}", copy.path.string());
  std::error_code error;
  const fs::path named = fs::canonical(word, error);
  if (error ||
      text::is_among(std::next(named.begin(), named == "/" ? 0 : 1)->string(), "dev proc")) {
    return word;
  }
  if (named == fs::canonical(solution)) return copy.path;
  if (fs::is_directory(named)) {
    // A bare word such as "run" is more likely a subcommand than the folder of that name.
    if (!text::contains(word, "/") && !word.starts_with('.')) return word;
    if (named == fs::canonical(solution).parent_path()) return copy.path.parent_path();
    if (holds_home(named) || fs::canonical(solution).string().starts_with(named.string() + "/")) {
      throw Unavailable(fmt::format("--run names {}, which holds more than the solution", word));
    }
  }
  expose(copy.build.program, named);
  return named;
}

}  // namespace

CachedBuild prepare_executable(const fs::path& path, Isolation isolation) {
  PrivateCopy copy = private_copy(path);
  Program& program = copy.build.program;
  const bool folder = fs::is_directory(path);
  const std::optional<ElfFile> elf = read_elf(path);
  if (elf) program.runtime = Program::Runtime::native;
  expose_libraries(program, path);
  program.entry =
      Launcher(program, isolation).file(folder ? copy.path / "run" : copy.path, path.string());
  return std::move(copy.build);
}

CachedBuild prepare_command(const fs::path& path, const std::string& command, Isolation isolation) {
  std::vector<std::string> words = split_words(command);
  PrivateCopy copy = private_copy(path);
  Program& program = copy.build.program;
  const auto first = std::ranges::find_if_not(words, is_variable_setting);
  const std::vector<std::string> settings(words.begin(), first);
  words.erase(words.begin(), first);
  if (words.empty()) throw Unavailable("--run names no command");
  for (const std::string& word : words) {
    if (text::is_among(word, "| || && ; < > >> 2> 2>&1 &")) {
      throw Unavailable(fmt::format(
          "--run starts no shell, so '{}' means nothing in it; write --run \"sh -c '...'\"", word));
    }
  }
  Launcher launcher(program, isolation);
  std::error_code ignored;
  if (words.front() == "{}" || words.front() == "./{}" ||
      (text::contains(words.front(), "/") && fs::equivalent(words.front(), path, ignored))) {
    expose_libraries(program, path);
    program.entry = launcher.file(copy.path, path.string());
  } else if (words.front().starts_with("{}/")) {
    program.entry = launcher.file(resolve_argument(words.front(), path, copy), words.front());
  } else {
    program.entry = launcher.command(words.front());
  }
  for (std::size_t at = 1; at < words.size(); ++at) {
    program.entry.push_back(resolve_argument(words[at], path, copy));
  }
  const auto names_copy = [&](const std::string& word) {
    return text::contains(word, copy.path.parent_path().string());
  };
  if (std::ranges::none_of(program.entry, names_copy)) program.entry.push_back(copy.path);
  append_to(program.environment, settings);
  return std::move(copy.build);
}

}  // namespace banrye
