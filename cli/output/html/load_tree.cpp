#include <map>

#include "cli/output/html/sections.h"
#include "resolver/loader/load.h"
#include "resolver/util/paths.h"

namespace cudavet {
namespace {

struct Branch {
  const Json* load = nullptr;  // null for a root
  const Json* finding = nullptr;
  Html title;  // of a root
  std::size_t depth = 0;
  std::vector<std::size_t> children;
  std::size_t size = 0;  // number of loads below it
  bool matters = false;
  bool has_fault = false;
};

std::string file_name(const std::string& path) { return path.substr(path.find_last_of("/\\") + 1); }

// In the JSON report, "path" covers both a DLL found on PATH and a file requested by path.
std::string_view route_of(const Json& load) {
  const std::string via = text_at(load, "via");
  const bool is_searched =
      is_windows_path(text_at(load, "path")) && !has_folder(text_at(load, "needed"));
  if (via == "path") return describe_route({.via = is_searched ? Via::path_variable : Via::path});
  for (auto kind = Via::preload; kind != Via::path_variable;
       kind = static_cast<Via>(static_cast<int>(kind) + 1)) {
    if (name(kind) == via) return describe_route({.via = kind});
  }
  return {};
}

const Json* finding_about(const Json& load, const Json& machine) {
  const Strings paths{text_at(load, "path"), text_at(load, "real_path")};
  return first_where(member_at(machine, "findings"), [&](const Json& finding) {
    return is_counted_finding(finding) && !text_at(finding, "file").empty() &&
           contains(paths, text_at(finding, "file"));
  });
}

// A load's parent is always an earlier load or a root, so no cycle can form.
class LoadTrees {
 public:
  LoadTrees(const Json& machine, const PageScope& scope) : machine_(machine), scope_(scope) {}

  void add(const Json& load) {
    const std::string framework = text_at(load, "framework");
    const std::size_t parent = parent_for(framework, text_at(load, "needed_by"));
    const std::string path = text_at(load, "path");
    Branch branch{.load = &load, .finding = finding_about(load, machine_)};
    branch.depth = branches_[parent].depth + 1;
    branch.has_fault = branch.finding || (path.empty() && !flag_at(load, "opened_at_run_time"));
    branch.matters = branch.finding || path.empty() || !text_at(load, "version").empty() ||
                     !member_at(load, "shadows").empty();
    branches_[parent].children.push_back(branches_.size());
    if (!path.empty()) latest_[{framework, file_name(path)}] = branches_.size();
    branches_.push_back(std::move(branch));
  }

  Html draw() {
    for (std::size_t i = branches_.size(); i-- > 0;) sum_up(branches_[i]);
    Html trees;
    for (const Branch& root : branches_) {
      if (root.load) continue;
      const bool is_open = root.has_fault || root.size + 1 == branches_.size();
      trees += markup(
          "<details class=\"card tree\"{}><summary>{} <span class=\"faint\">{}</span></summary>\n"
          "{}</details>\n",
          is_open ? markup(" open") : Html(), root.title, counted(root.size, "load"),
          children_html(root));
    }
    return trees;
  }

 private:
  std::size_t parent_for(const std::string& framework, const std::string& name) {
    constexpr std::size_t kDeepest = 24;
    const auto found = latest_.find({framework, name});
    if (found != latest_.end() && branches_[found->second].depth < kDeepest) return found->second;
    const Html title = separated({framework, name}, " in ");
    branches_.push_back(
        {.title = markup("<b>{}</b>", title.empty() ? Html("A program with no RPATH") : title)});
    return latest_[{framework, name}] = branches_.size() - 1;
  }

  void sum_up(Branch& branch) const {
    for (const std::size_t index : branch.children) {
      const Branch& child = branches_[index];
      branch.size += child.size + 1;
      branch.matters = branch.matters || child.matters;
      branch.has_fault = branch.has_fault || child.has_fault;
    }
  }

  Html line_html(const Branch& branch) const {
    const Json& load = *branch.load;
    const std::string path = text_at(load, "path");
    const bool is_late = flag_at(load, "opened_at_run_time");
    const Html route =
        separated({around("{}", route_of(load)), is_late ? "at run time" : ""}, ", ");
    Html line = separated(
        {markup(R"(<code class="name">{}</code>)", file_name(text_at(load, "needed"))),
         text_at(load, "version"),
         path.empty() ? badge_html(is_late ? kWarningLook : kBadLook, "not loaded") : Html(),
         branch.finding ? badge_html(finding_look(*branch.finding),
                                     finding_link_html(*branch.finding, scope_,
                                                       text_at(*branch.finding, "code")))
                        : Html(),
         around(R"(<span class="faint">{}</span>)",
                separated({around("<code>{}</code>", path), route}, " "))},
        " ");
    for (const std::string& hidden : texts_at(load, "shadows"))
      line += markup(R"(<span class="shadowed">shadows <code>{}</code></span>)", hidden);
    return line;
  }

  bool leads_to_what_matters(const Branch& branch) const {
    return any(branch.children, [&](std::size_t child) { return branches_[child].matters; });
  }

  Html branch_html(const Branch& branch) const {
    if (branch.children.empty()) return markup("<li class=\"load\">{}</li>\n", line_html(branch));
    return markup("<li class=\"load\"><details{}><summary>{}</summary>\n{}</details></li>\n",
                  leads_to_what_matters(branch) ? markup(" open") : Html(), line_html(branch),
                  children_html(branch));
  }

  Html children_html(const Branch& parent) const {
    const bool folds = leads_to_what_matters(parent);
    Html items;
    Html others;
    std::size_t other_count = 0;
    for (const std::size_t index : parent.children) {
      const Branch& child = branches_[index];
      const bool is_folded = folds && !child.matters;
      (is_folded ? others : items) += branch_html(child);
      if (is_folded) other_count += child.size + 1;
    }
    if (other_count > 0) {
      items +=
          markup("<li><details><summary class=\"faint\">{}</summary><ul>{}</ul></details></li>\n",
                 counted(other_count, "other load"), others);
    }
    return markup("<ul>{}</ul>", items);
  }

  const Json& machine_;
  const PageScope& scope_;
  std::vector<Branch> branches_;
  std::map<std::pair<std::string, std::string>, std::size_t> latest_;  // by framework and name
};

}  // namespace

Html loads_html(const Json& machine, const PageScope& scope) {
  LoadTrees loads(machine, scope);
  bool has_shell = false;
  for (const Json& load : member_at(machine, "loads")) {
    loads.add(load);
    has_shell = has_shell || text_at(load, "needed_by").empty();
  }
  for (const Json& environment : member_at(machine, "environments")) {
    if (has_shell || text_at(environment, "kind") != "shell") continue;
    for (const Json& load : member_at(environment, "loads")) loads.add(load);
  }
  return section_html(scope, "loads", "Which copy loads", loads.draw());
}

}  // namespace cudavet
