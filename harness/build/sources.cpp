#include "harness/build/sources.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "harness/base/errors.hpp"
#include "harness/base/files.hpp"
#include "harness/build/source_text.hpp"
#include "harness/build/tokens.hpp"
#include "harness/build/words.hpp"

namespace banrye {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxSourceFiles = 1000;
constexpr std::string_view kHeaderExtensions = ".h .hh .hpp .hxx .h++ .inc .inl .ipp .tcc .tpp";

// Each of these gives the paths that a file in `folder` may mean, relative to the program's folder.

std::vector<fs::path> c_includes(const Tokens& code, const fs::path& folder) {
  std::vector<fs::path> paths;
  for (int at = 0; at < code.size(); ++at) {
    if (!code.match(at, "# include")) continue;
    const std::string_view quoted = code.span(at + 2, code.line_end(at));
    if (quoted.size() < 3) continue;
    const std::string_view name = quoted.substr(1, quoted.find_first_of("\">", 1) - 1);
    paths.insert(paths.end(), {folder / name, name});
  }
  return paths;
}

// Any dotted name in an import statement may be a module, a package or a member of one.
std::vector<fs::path> python_imports(const Tokens& code, const fs::path& folder) {
  std::vector<fs::path> paths;
  for (int at = 0; at < code.size(); ++at) {
    if (!code[at].is("import") && !code[at].is("from")) continue;
    const bool from = code[at].is("from");
    fs::path package = code[at + 1].is(".") ? folder : fs::path();
    for (int dot = at + 2; code[dot - 1].is(".") && code[dot].is("."); ++dot) package /= "..";
    fs::path module = package;
    for (int end = code.line_end(at++); at < end && !code[at].is(";"); ++at) {
      if (code[at].is("(")) end = std::max(end, code.partner(at));
      if (from && code[at].is("import")) {
        package = module;
      } else if (code[at].is(",")) {
        module = package;
      } else if (code[at].is_word() && !code[at].is("as") && !code[at - 1].is("as")) {
        module /= code[at].text;
        paths.insert(paths.end(), {module.string() + ".py", module / "__init__.py"});
      }
    }
    --at;
  }
  return paths;
}

std::vector<fs::path> java_references(const Tokens& code, const fs::path& folder) {
  std::set<std::string_view> classes;
  std::set<std::string_view> declared;
  for (int at = 0; at < code.size(); ++at) {
    if (!code[at].is_word() || std::isupper(static_cast<unsigned char>(code[at].text[0])) == 0) {
      continue;
    }
    const bool declares = text::is_among(code[at - 1].text, "class interface enum record");
    (declares ? declared : classes).insert(code[at].text);
  }
  std::vector<fs::path> paths;
  for (const std::string_view name : classes) {
    if (!declared.contains(name)) paths.push_back(folder / fmt::format("{}.java", name));
  }
  return paths;
}

std::vector<fs::path> javascript_imports(const Tokens& code, const fs::path& folder) {
  std::vector<fs::path> paths;
  for (int at = 0; at < code.size(); ++at) {
    const std::string_view importer = code[code[at - 1].is("(") ? at - 2 : at - 1].text;
    if (!code[at].content().starts_with('.') || !text::is_among(importer, "require import from")) {
      continue;
    }
    const fs::path module = folder / code[at].content();
    paths.insert(paths.end(), {module, module.string() + ".js", module / "index.js"});
  }
  return paths;
}

std::vector<fs::path> referenced_paths(const SourceFile& file, Family family) {
  const Tokens code(file.text, family);
  const fs::path folder = fs::path(file.name).parent_path();
  switch (family) {
    case Family::c:
      return c_includes(code, folder);
    case Family::python:
      return python_imports(code, folder);
    case Family::java:
      return java_references(code, folder);
    case Family::javascript:
      return javascript_imports(code, folder);
  }
  return {};
}

// Also false for "..", and for a hidden file or folder.
bool leads_downwards(const fs::path& path) {
  return path.is_relative() && !path.empty() &&
         std::none_of(path.begin(), path.end(),
                      [](const fs::path& part) { return part.string().starts_with('.'); });
}

bool is_source_of(Family family, const fs::path& path) {
  if (const Language* language = language_of_file(path)) return language->family == family;
  return family == Family::c &&
         text::is_among(text::lower_case(path.extension().string()), kHeaderExtensions);
}

// What a link leads to is held to the same rules as the link.
bool may_copy(const fs::path& root, const fs::path& name, Family family) {
  if (!leads_downwards(name) || !is_source_of(family, name)) return false;
  std::error_code error;
  const fs::path target = fs::canonical(root / name, error);
  return !error && leads_downwards(target.lexically_relative(root)) &&
         is_source_of(family, target) && fs::is_regular_file(target, error);
}

std::string read_source(const fs::path& path) {
  return decode_source(read_file(path, kMaxSourceBytes));
}

// A compiler reads "@name" as a file of options, and a line break in a name garbles its messages.
std::string private_name(const fs::path& path) {
  std::string name = decode_source(path.filename().string());
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' ' || c == '\\'; }, '_');
  if (name.starts_with('@')) name.front() = '_';
  return name;
}

void check_file_count(const fs::path& folder, std::size_t count) {
  if (count <= kMaxSourceFiles) return;
  throw UsageError(fmt::format("{}: a program may have at most {} source files", folder.string(),
                               kMaxSourceFiles));
}

void add_referenced_files(const fs::path& root, Sources& sources) {
  const Family family = sources.language->family;
  std::set<std::string> seen;
  for (const SourceFile& file : sources.files) seen.insert(file.name);
  for (std::size_t next = 0; next < sources.files.size(); ++next) {
    for (const fs::path& path : referenced_paths(sources.files[next], family)) {
      const fs::path name = path.lexically_normal();
      if (!seen.insert(name).second || !may_copy(root, name, family)) continue;
      check_file_count(root, sources.files.size() + 1);
      sources.files.push_back({name, read_source(root / name), true});
    }
  }
}

std::vector<fs::path> source_names_under(const fs::path& root) {
  std::vector<fs::path> names;
  std::error_code error;
  for (fs::recursive_directory_iterator entry(root, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path name = entry->path().lexically_relative(root);
    if (!leads_downwards(name)) entry.disable_recursion_pending();
    const Language* language = language_of_file(name);
    if (language != nullptr && may_copy(root, name, language->family)) names.push_back(name);
  }
  if (error) throw UsageError(fmt::format("cannot read {}: {}", root.string(), error.message()));
  std::ranges::sort(names);
  return names;
}

const Language* prevailing_language(const std::vector<fs::path>& names) {
  const Language* best = nullptr;
  std::ptrdiff_t most = 0;
  for (const Language& language : supported_languages()) {
    const auto count = std::ranges::count(names, &language, language_of_file);
    // C sources beside C++ ones are parts of a C++ program.
    if (count > most || (count > 0 && language.name == "cpp")) {
      best = &language;
      most = std::max(most, count);
    }
  }
  return best;
}

bool is_main_name(const SourceFile& file) {
  return text::is_among(text::lower_case(fs::path(file.name).replace_extension().string()),
                        "main __main__");
}

// The files that no other includes or imports; all of them, if each is.
std::vector<SourceFile> unreferenced_files(const Sources& sources) {
  std::set<std::string> referenced;
  for (const SourceFile& file : sources.files) {
    for (const fs::path& path : referenced_paths(file, sources.language->family)) {
      if (path.lexically_normal() != file.name) referenced.insert(path.lexically_normal());
    }
  }
  std::vector<SourceFile> files = sources.files;
  std::erase_if(files, [&](const SourceFile& file) {
    return referenced.contains(file.name) || file.name.ends_with("__init__.py");
  });
  return files.empty() ? sources.files : files;
}

SourceFile main_script(const fs::path& folder, const Sources& sources) {
  if (is_main_name(sources.files.front())) return sources.files.front();
  const std::vector<SourceFile> candidates = unreferenced_files(sources);
  if (candidates.size() == 1) return candidates.front();
  throw UsageError(fmt::format("{}: cannot tell which file starts the program; name it main{}",
                               folder.string(),
                               text::pieces(sources.language->extensions, ' ').front()));
}

}  // namespace

Sources sources_of_file(const fs::path& path, std::string source, const Language& language) {
  Sources sources{&language, {{private_name(path), std::move(source)}}};
  std::error_code error;
  const fs::path root = fs::canonical(fs::absolute(path).parent_path(), error);
  if (!error) add_referenced_files(root, sources);
  return sources;
}

Sources sources_of_folder(const fs::path& folder, const Language* language) {
  const fs::path root = fs::canonical(folder);
  const std::vector<fs::path> names = source_names_under(root);
  check_file_count(folder, names.size());
  Sources sources{language != nullptr ? language : prevailing_language(names)};
  if (sources.language == nullptr) return {};
  const Family family = sources.language->family;
  for (const fs::path& name : names) {
    if (is_source_of(family, name)) sources.files.push_back({name, read_source(root / name)});
  }
  if (sources.files.empty()) return {};
  std::stable_partition(sources.files.begin(), sources.files.end(), is_main_name);
  // A .cpp file that another includes would be defined twice if it were compiled as well.
  if (family == Family::c) sources.files = unreferenced_files(sources);
  if (family == Family::python || family == Family::javascript) {
    sources.files = {main_script(folder, sources)};
  }
  add_referenced_files(root, sources);
  return sources;
}

}  // namespace banrye
