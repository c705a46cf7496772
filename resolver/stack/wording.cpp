#include "resolver/stack/wording.h"

#include "resolver/util/paths.h"

namespace cudavet {

std::string describe(const KnowledgeBase& kb, const Gpu& gpu, const Version& capability) {
  const Architecture* architecture = kb.architecture(capability);
  return text("{} ({}compute capability {})", gpu.name,
              architecture ? architecture->name + ", " : "", capability);
}

std::string describe(const Library& library) {
  Strings details;
  if (library.role == LibraryRole::stub) details.emplace_back("a stub");
  if (const MaybeVersion version = library.version()) {
    details.push_back(text("{}, by {}", *version, library.claims.front().from));
  }
  if (library.owner) {
    details.push_back(text("{} package {}", library.owner->manager, library.owner->package));
  }
  return details.empty() ? library.path : text("{} ({})", library.path, join(details, "; "));
}

std::string describe(const LibraryLoad& found) {
  const Load& load = *found.load;
  const Hit& hit = *load.hit;
  std::string line =
      text("{} is {}, {}", name_of(load.needed), describe(*found.library), describe_route(hit));
  if (hit.is_on_search_path()) line += text(" entry '{}'", hit.entry);
  if (!load.needed_by.empty()) line += ", for " + name_of(load.needed_by);
  return line;
}

void blame_framework(const Setup& setup, const Environment& environment, const Framework& framework,
                     Finding& finding) {
  const Project* project = setup.kb.project(framework.id);
  if (!project) return;
  finding.hints.packages = {project->name};
  finding.hints.environment = environment.name;
}

void blame_framework(const Setup& setup, const Process& process, Finding& finding) {
  if (process.is(Environment::Kind::python))
    blame_framework(setup, *process.environment, *process.framework, finding);
}

Strings locations_of(const Setup& setup, ComponentSet components) {
  const Stack& stack = setup.stack;
  const auto wanted = [&](Component component) {
    return components.has(component) && stack.found(component);
  };
  const auto located = [&](const Library& library) {
    const Load* load = setup.shell_load(library.soname);
    return setup.library_of(load) == &library ? describe(LibraryLoad{nullptr, load, &library})
                                              : describe(library);
  };
  Strings lines;
  if (wanted(Component::driver) && setup.snapshot.module.version) {
    const auto& module = setup.snapshot.module.version;
    lines.push_back(text("the loaded kernel module is {} ({})", *module, module.origin()));
  }
  if (wanted(Component::cuda) && setup.toolkit && setup.toolkit->version) {
    lines.push_back(text("CUDA {} is at {} (by {}); {}", *setup.toolkit->version,
                         setup.toolkit->root, setup.toolkit->version_from, setup.toolkit_reason));
  } else if (wanted(Component::cuda) && setup.cudart) {
    lines.push_back(located(*setup.cudart));
  }
  if (wanted(Component::cudnn) && setup.cudnn) lines.push_back(located(*setup.cudnn));
  if (wanted(Component::compiler) && setup.compiler) {
    lines.push_back(text("nvcc would call {}, which is {} {}", setup.compiler->path,
                         setup.compiler->family, setup.compiler->version));
  }
  return lines;
}

Strings citations(const KnowledgeBase& kb, const Row& row) {
  Strings lines = kb.cite(row);
  for (std::string& line : lines) line.insert(0, "source: ");
  return lines;
}

void blame_copy(const LibraryLoad& found, Finding& finding) {
  if (finding.file.empty()) finding.file = found.library->path;
  finding.evidence.push_back(describe(found));
}

}  // namespace cudavet
