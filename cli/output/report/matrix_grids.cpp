#include <functional>

#include "cli/output/report/matrix.h"
#include "cli/output/report/report_value.h"
#include "resolver/checks/checks.h"

namespace cudavet {
namespace {

struct Column {
  Version version;
  std::string note;
  bool is_here = false;
};

using Cell = std::function<const char*(Stack, const Version&)>;

const char* judged(const Stack& stack, bool notes_count) {
  Findings findings{ComponentSet()};
  check_versions(stack, {Code::known_issue}, findings);
  if (findings.count(Judgement::error) > 0) return "no";
  if (findings.count(Judgement::cannot_tell) > 0) return "unknown";
  return findings.count(Judgement::warning) > 0 ||
                 (notes_count && findings.count(Judgement::info) > 0)
             ? "partly"
             : "fits";
}

class Grids {
 public:
  explicit Grids(const Setup& setup)
      : setup_(setup), facts_(facts_value(setup, active_environment(setup))) {}

  Json whole() const {
    return Json::object(
        {{"machine", facts_}, {"grids", std::vector{with_gpus(), with_drivers(), with_cudnn()}}});
  }

 private:
  bool has(const char* fact, const Version& version) const {
    const MaybeVersion own = Version::parse(text_at(facts_, fact));
    return own && own->agrees_with(version);
  }

  Json grid(const char* title, const char* column_title, const std::vector<Column>& columns,
            const Cell& cell, const Json& legend) const {
    Json rows = Json::array();
    for (auto series = setup_.kb.cuda_series.rbegin(); series != setup_.kb.cuda_series.rend();
         ++series) {
      Stack stack(setup_.kb);
      stack.os = setup_.stack.os.value_or(Os::gnu_linux);
      stack.set(Component::cuda, series->version);
      rows.push_back(Json::object({{"label", series->version},
                                   {"here", has("cuda", series->version)},
                                   {"cells", each(columns, [&](const Column& column) {
                                      return cell(stack, column.version);
                                    })}}));
    }
    const auto heading = [](const Column& column) {
      return Json::object({{"label", column.version},
                           {"note", unless_empty(column.note)},
                           {"here", column.is_here}});
    };
    return Json::object({{"title", title},
                         {"row_title", "CUDA"},
                         {"column_title", column_title},
                         {"columns", each(columns, heading)},
                         {"rows", rows},
                         {"legend", legend}});
  }

  Json with_gpus() const {
    std::vector<Column> columns;
    for (const Architecture& row : setup_.kb.architectures) {
      columns.push_back(
          {row.compute_capability, row.name, any(*setup_.stack.gpus, [&](const Gpu& gpu) {
             return contains(gpu.capabilities, row.compute_capability);
           })});
    }
    const auto cell = [](Stack stack, const Version& capability) {
      stack.gpus = std::make_shared<std::vector<Gpu>>(1, Gpu{.capabilities = {capability}});
      return judged(stack, false);
    };
    return grid(
        "Toolkits and GPUs", "Compute capability", columns, cell,
        Json::object(
            {{"fits", "the toolkit has a target for it"},
             {"partly", "it has no target for it, but code for an older GPU of its family runs"},
             {"no", "the toolkit predates it, or has dropped it"},
             {"unknown", "not known"}}));
  }

  Json with_drivers() const {
    std::vector<Column> columns = list_of(setup_.kb.driver_branches, [&](const DriverBranch& row) {
      return Column{row.branch, row.long_term ? "long term" : "", has("driver", row.branch)};
    });
    const auto cell = [](Stack stack, const Version& branch) {
      // Use the branch's last release, since a toolkit may need a later one than the first.
      constexpr std::uint32_t kLast = 999;
      stack.set(Component::driver, Version{branch.major_part(), kLast});
      return judged(stack, true);
    };
    return grid("Toolkits and drivers", "Driver branch", columns, cell,
                Json::object({{"fits", "the branch's last release runs all of it"},
                              {"partly", "it runs, but not its PTX or its newest features"},
                              {"no", "the driver is too old"},
                              {"unknown", "not known"}}));
  }

  Json with_cudnn() const {
    std::vector<Column> columns;
    for (const CudnnBuild& build : setup_.kb.cudnn_builds) {
      const Version series = build.version.first(2);
      if (!any_with(columns, &Column::version, series))
        columns.push_back({series, "", has("cudnn", series)});
    }
    const auto cell = [&](const Stack& stack, const Version& series) {
      return any(setup_.kb.cudnn_builds_of(series),
                 [&](const CudnnBuild* build) {
                   return build->cuda.may_contain(stack.cuda.value_or(Version()));
                 })
                 ? "fits"
                 : "no";
    };
    return grid(
        "Toolkits and cuDNN", "cuDNN", columns, cell,
        Json::object({{"fits", "it has a build for the toolkit"}, {"no", "none is known"}}));
  }

  const Setup& setup_;
  Json facts_;
};

}  // namespace

Json matrix_grids(const Setup& setup) { return Grids(setup).whole(); }

}  // namespace cudavet
