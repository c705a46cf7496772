#include "resolver/stack/rule.h"
#include "resolver/util/format.h"

namespace cudavet::rules {
namespace {

void check_python_unsupported(const Stack& stack, Findings& findings) {
  for (std::size_t i = 0; stack.python && stack.python_limits && i < stack.python_limits->size();
       ++i) {
    const PythonLimit& limit = (*stack.python_limits)[i];
    if (limit.pythons.meets(stack.pythons)) continue;
    findings.add(Judgement::error, "no-wheel", {}, [&](Finding& finding) {
      finding.subject = limit.asked->requirement.name;
      finding.message =
          text("{} has wheels for Python {}, not {}.", limit.asked->requirement.spelling(),
               limit.pythons, stack.python->first(2));
    });
  }
  for (const Candidate* pkg : stack.packages) {
    if (pkg->stays || !pkg->project) continue;
    if (!pkg->pythons.meets(stack.pythons)) {
      findings.add_about(*pkg, Judgement::error, "python", [&] {
        return pkg->pythons.empty() || !stack.python
                   ? text("{} cannot be installed with any one Python.", pkg->label())
                   : text("{} is for Python {}, not {}.", pkg->label(), pkg->pythons,
                          stack.python->first(2));
      });
    }
    if (pkg->glibc && stack.glibc && stack.glibc->surely_before(*pkg->glibc)) {
      findings.add_about(*pkg, Judgement::error, "glibc", [&] {
        return text("{} needs glibc {} or newer, and this system has {}.", pkg->label(),
                    *pkg->glibc, *stack.glibc);
      });
    }
  }
}

}  // namespace

Rule python_unsupported() {
  return {.code = Code::python_unsupported, .on_versions = {check_python_unsupported}};
}

}  // namespace cudavet::rules
