#include "problems/folder/layout/constants.hpp"

#include <utility>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/hash.hpp"
#include "harness/store/walk.hpp"

namespace banrye::folder {

namespace fs = std::filesystem;

Constants::Constants(const Settings& definitions) {
  for (const std::string& name : definitions.keys()) {
    const Settings definition = definitions[name];
    const std::string opening = "{{" + name;
    values_[opening + "}}"] = values_[opening + ".value}}"] =
        (definition.is_map() ? definition["value"] : definition).text();
    if (!definition.is_map()) continue;
    for (const std::string& variant : definition.keys()) {
      values_[std::string(opening).append(".").append(variant).append("}}")] =
          definition[variant].text();
    }
  }
}

std::string Constants::fill_in(std::string_view text) const {
  std::string filled(text);
  for (const auto& [mention, value] : values_) {
    for (std::size_t at = filled.find(mention); at != std::string::npos;
         at = filled.find(mention, at + value.size())) {
      filled.replace(at, mention.size(), value);
    }
  }
  return filled;
}

fs::path Constants::fill_in_program(const fs::path& program) const {
  if (values_.empty()) return program;
  const std::vector<fs::path> files =
      fs::is_directory(program) ? files_under(program, [](const fs::path&) { return true; })
                                : std::vector{program};
  std::map<fs::path, std::string> filled;
  std::string digests;
  bool changed = false;
  for (const fs::path& file : files) {
    const std::string source = read_file(file);
    const fs::path name = file.lexically_relative(program.parent_path());
    filled[name] = fill_in(source);
    changed |= filled[name] != source;
    digests += sha256(name.string()) + sha256(filled[name]);
  }
  if (!changed) return program;
  const fs::path copy = cache_folder() / "constants" / sha256(digests).substr(0, 32);
  for (const auto& [name, source] : filled)
    write_file(copy / name, source, source.starts_with("#!"));
  return copy / program.filename();
}

}  // namespace banrye::folder
