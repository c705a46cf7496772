#include "resolver/stack/rule.h"
#include "resolver/stack/wording.h"

namespace cudavet::rules {
namespace {

constexpr ComponentSet kCudaAndCompiler{Component::cuda, Component::compiler};

void refuse(const Stack& stack, Findings& findings, const char* family, const Version& version,
            const auto& accepted) {
  findings.add(Judgement::error, lower(family), kCudaAndCompiler, [&](Finding& finding) {
    finding.message =
        text("nvcc {} refuses {} {}: it takes {}. Prebuilt programs are not affected.",
             stack.cuda->first(2), family, version, accepted());
  });
}

void check_table(const Stack& stack, Findings& findings, const char* family, std::string_view key,
                 const MaybeVersion& version) {
  if (!version) return;
  const HostCompiler* limit = nullptr;
  for (const HostCompiler& row : stack.kb->host_compilers) {
    if (row.compiler != key || !row.cuda.may_contain(*stack.cuda)) continue;
    if (row.accepts.may_contain(*version)) return;
    limit = &row;
  }
  if (limit) refuse(stack, findings, family, *version, [&] { return limit->accepts.describe(); });
}

void check_msvc_library(const Stack& stack, Findings& findings) {
  for (const MsvcLibraryGate& gate : stack.kb->msvc_library_gates) {
    if (!gate.msvc.contains(*stack.msvc) || !stack.cuda->surely_before(gate.needs_cuda)) continue;
    findings.add(Judgement::error, "msvc-library", kCudaAndCompiler, [&](Finding& finding) {
      finding.message = text("The C++ library of MSVC {} refuses CUDA before {} (error STL1002).",
                             *stack.msvc, gate.needs_cuda);
    });
  }
}

void check_compiler_unsupported(const Stack& stack, Findings& findings) {
  if (!stack.cuda) return;
  if (!stack.gcc || !stack.newest_gcc) {
    check_table(stack, findings, "GCC", "gcc", stack.gcc);
  } else if (stack.newest_gcc->surely_before(*stack.gcc)) {
    refuse(stack, findings, "GCC", *stack.gcc, [&] { return "up to " + stack.newest_gcc->str(); });
  }
  check_table(stack, findings, "Clang", "clang", stack.clang);
  check_table(stack, findings, "MSVC", "msvc", stack.msvc);
  if (stack.msvc) check_msvc_library(stack, findings);
}

}  // namespace

Rule compiler_unsupported() {
  return {.code = Code::compiler_unsupported, .on_versions = {check_compiler_unsupported}};
}

}  // namespace cudavet::rules
