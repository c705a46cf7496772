#include "cli/output/report/matrix.h"
#include "resolver/checks/checks.h"
#include "resolver/stack/gpu_support.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

struct RowWriter {
  Json object = Json::object();

  void operator()(const char* key, auto& field) { object[key] = value_of_field(field); }

  template <class T>
  static Json value_of_field(T& field) {
    if constexpr (HasFields<T>) {
      RowWriter writer;
      field.fields(writer);
      if constexpr (std::is_base_of_v<Row, T>) {
        writer("note", field.note);
        writer("source", field.source);
      }
      return writer.object;
    } else if constexpr (std::is_enum_v<T>) {
      return name(field);
    } else {
      return field;
    }
  }

  template <class T>
  static Json value_of_field(std::optional<T>& field) {
    return field ? value_of_field(*field) : Json();
  }

  template <class T>
  static Json value_of_field(std::vector<T>& field) {
    Json list = Json::array();
    for (T& item : field) list.push_back(value_of_field(item));
    return list;
  }

  template <class T>
  static Json value_of_field(std::map<std::string, T>& field) {
    Json map = Json::object();
    for (auto& [key, item] : field) map[key] = value_of_field(item);
    return map;
  }
};

std::string cell(const Json& value) {
  if (value.is_null() || value == false) return "-";
  if (value.is_primitive()) return plain_text(value);
  Strings pieces;
  for (const auto& [key, item] : value.items()) {
    const std::string piece = cell(item);
    if (piece != "-") pieces.push_back(value.is_array() ? piece : text("{}={}", key, piece));
  }
  return pieces.empty() ? "-" : join(pieces, " ");
}

bool fits(const Stack& stack) {
  Findings findings(ComponentSet{});
  check_versions(stack, {}, findings);
  return !findings.blocked();
}

Json gpu_rows(const Stack& stack) {
  Json rows = Json::array();
  for (const Gpu& gpu : *stack.gpus) {
    for (std::size_t i = 0; i < gpu.capabilities.size(); ++i) {
      const Architecture* architecture = stack.kb->architecture(gpu.capabilities[i]);
      const Architecture known = architecture ? *architecture : Architecture();
      const auto [first, last] = toolkits_for(*stack.kb, gpu.capabilities[i]);
      const bool is_current = last == &stack.kb->cuda_series.back();
      rows.push_back(Json::object(
          {{"name", gpu.meanings.empty() ? gpu.name : gpu.meanings[i]},
           {"compute_capability", gpu.capabilities[i]},
           {"architecture", unless_empty(known.name)},
           {"first_cuda", first ? Json(first->version) : Json()},
           {"last_cuda", last && !is_current ? Json(last->version) : Json()},
           {"first_driver",
            gpu.first_driver && gpu.capability() ? gpu.first_driver : known.first_driver_branch},
           {"last_driver_branch", known.last_driver_branch}}));
    }
  }
  return rows;
}

bool fits_with(Stack stack, const CudnnBuild& build) {
  stack.set_cudnn(build);
  stack.stated.add(Component::cudnn);
  return fits(stack);
}

Json toolkit_row(const Stack& stack, const CudaSeries& series) {
  const KnowledgeBase& kb = *stack.kb;
  const auto accepted = [&](std::string_view compiler) {
    Json range;
    for (const HostCompiler& row : kb.host_compilers) {
      if (row.compiler == compiler && row.cuda.may_contain(series.version)) range = row.accepts;
    }
    return range;
  };
  std::vector<Version> cudnn;
  for (const CudnnBuild& build : kb.cudnn_builds) {
    if (build.cuda.may_contain(series.version) && (stack.gpus->empty() || fits_with(stack, build)))
      cudnn.push_back(build.version);
  }
  const auto span = [](const std::vector<Version>& versions) {
    return versions.empty() ? Json() : Json(text("{}-{}", versions.front(), versions.back()));
  };
  return Json::object({{"cuda", series.version},
                       {"linux_driver", series.linux_floor},
                       {"windows_driver", series.windows_floor},
                       {"capabilities", span(series.targets)},
                       {"ptx", series.ptx},
                       {"gcc", accepted("gcc")},
                       {"cudnn", span(cudnn)}});
}

}  // namespace

Strings table_names(KnowledgeBase& kb) {
  Strings names;
  kb.tables([&](const char* name, const auto& /*rows*/) { names.emplace_back(name); });
  return names;
}

Json whole_table(KnowledgeBase& kb, std::string_view name) {
  Json table;
  kb.tables([&](std::string_view candidate, auto& rows) {
    if (candidate == name) table = RowWriter::value_of_field(rows);
  });
  return table;
}

Json overview_tables(const Setup& setup) {
  const Stack& given = setup.stack;
  Json tables = Json::object();
  if (!given.gpus->empty()) tables["gpus"] = gpu_rows(given);

  Json toolkits = Json::array();
  for (const CudaSeries& series : setup.kb.cuda_series) {
    Stack stack = given;
    stack.set(Component::cuda, series.version);
    stack.stated.add(Component::cuda);
    if (given.cuda ? given.series == &series : fits(stack))
      toolkits.push_back(toolkit_row(stack, series));
  }
  tables["toolkits"] = toolkits;
  if (!given.cuda && !given.cudnn) return tables;

  Json builds = Json::array();
  for (const CudnnBuild& build : setup.kb.cudnn_builds) {
    if (given.cudnn ? !build.version.agrees_with(*given.cudnn) : !fits_with(given, build)) continue;
    builds.push_back(Json::object({{"cudnn", build.version},
                                   {"built_for", build.built_for},
                                   {"cuda", build.cuda},
                                   {"min_capability", build.min_capability},
                                   {"max_capability", build.max_capability}}));
  }
  tables["cudnn"] = builds;
  return tables;
}

void write_tables(const Json& tables, Page& page) {
  for (const auto& [name, objects] : tables.items()) {
    page.gap();
    if (objects.empty()) {
      page.line(0, Tone::plain, text("Nothing in '{}' fits.", name));
      continue;
    }
    std::vector<Strings> rows(1);
    for (const auto& member : objects.front().items()) rows.front().push_back(member.key());
    for (const Json& object : objects) rows.push_back(list_of(object, cell));
    page.table(0, rows, true);
  }
}

}  // namespace cudavet
