// Checks the findings and the fixes against the results of `test`.

#include "resolver/fixes/stages.h"

namespace cudavet {
namespace {

using Status = StepResult::Status;

std::string describe(const StepResult& step) {
  return text("the step {}{}", step.step,
              step.gpu.value_or(0) > 0 ? text(" on GPU {}", step.gpu.value_or(0)) : "");
}

bool passes_elsewhere(const TestRun& run, const StepResult& step) {
  return any(run.steps, [&](const StepResult& other) {
    return other.step == step.step && other.status == Status::passed;
  });
}

// The steps are our own code, and the first three use nothing but the driver.
bool may_explain(const Assessment& finding, const TestRun& run, const StepResult& step) {
  if (!finding.is_error() || finding->kind == kinds::kProgramBug ||
      finding->kind == kinds::kNoSuchGpu)
    return false;
  const Code code = finding->code;
  const bool uses_libraries = !contains(Strings{"driver", "copies", "ptx"}, step.step);
  if (step.is_wrong)
    return uses_libraries && (code == Code::library_mixed || code == Code::known_issue);
  if (code == Code::watchdog_timeout || code == Code::not_a_version_problem) return true;
  if (passes_elsewhere(run, step))
    return uses_libraries
               ? code == Code::gpu_too_old || code == Code::gpu_too_new
               : finding->kind == kinds::kDeviceBusy || finding->kind == kinds::kExclusiveMode;
  if (step.step != "ptx") return step.step != "copies";
  return finding->kind == kinds::kPtxJitCompiler ||
         name_of(finding->file).starts_with("libnvidia-");
}

Finding unexplained(const TestRun& run, const StepResult& step) {
  Finding finding{Code::probe_failed, step.is_wrong ? "wrong-result" : text("step-{}", step.status),
                  "", Judgement::observed,
                  text("No known cause explains why {} did not pass.", describe(step))};
  finding.next = {"sudo dmesg | grep -i -E 'xid|nvrm'"};
  if (passes_elsewhere(run, step))
    finding.message =
        text("The step {} fails on GPU {} and passes on another, so that GPU may be at fault.",
             step.step, step.gpu.value_or(0));
  if (step.is_wrong)
    finding.message =
        text("In {}, the GPU gave a wrong result and no error. Its hardware may be at fault.",
             describe(step));
  if (step.status == Status::timed_out) {
    finding.message = text(
        "No answer came from {}. The driver may be hung, the GPU very busy, or a library compiling "
        "its kernels for a GPU that is newer than it is.",
        describe(step));
    finding.next.emplace_back("cudavet test --probe-timeout 600");
  }
  return finding;
}

// Lowers errors to warnings. With `keeps_frameworks`, the Python environment's errors remain.
void set_aside_errors(Diagnosis& diagnosis, bool keeps_frameworks = false) {
  for (Assessment& finding : diagnosis.findings) {
    if (keeps_frameworks && finding.is_error() && !finding->hints.environment.empty()) continue;
    finding.undecided = false;
    finding.next.clear();
    if (!finding.is_error()) continue;
    finding.lower_to(Severity::warning);
    finding.notes.emplace_back(
        "this did not affect the test, but may break another program or a build");
    finding.next = {"cudavet check"};
  }
  if (any(diagnosis.findings, &Assessment::is_error)) return;
  diagnosis.fixes.clear();
  diagnosis.conflicts.clear();
}

void weigh_success(const TestRun& run, Diagnosis& diagnosis) {
  // The steps say nothing of a framework that they did not run.
  set_aside_errors(diagnosis, !run.ran_frameworks());
  Assessments& findings = diagnosis.findings;
  if (const StepResult* refused = first_where(run.steps, &StepResult::was_refused)) {
    const std::string message = text("Not all could be tested: for {}, files were {}.",
                                     describe(*refused), refused->detail);
    findings
        .emplace(findings.begin(),
                 Finding{Code::probe_failed, "step-refused", "", Judgement::warning, message})
        ->leave_open("cudavet test --trust DIR");
  } else {
    findings.emplace_back(Finding{Code::not_a_version_problem, kinds::kHealthy, "", Judgement::info,
                                  "Every step that ran gave the right result."});
  }
}

// Keeps errors only if one explains a failed step. An unexplained failure gets its own error.
void match_errors_to_steps(const TestRun& run, Diagnosis& diagnosis) {
  Assessments& findings = diagnosis.findings;
  const auto is_explained = [&](const StepResult& step) {
    return step.is_failure() &&
           any(findings, [&](const Assessment& f) { return may_explain(f, run, step); });
  };
  const StepResult* open = first_where(
      run.steps, [&](const StepResult& step) { return step.is_failure() && !is_explained(step); });
  if (!any(run.steps, is_explained)) {
    // Drop the signatures' guesses, and keep the rules' findings as warnings.
    std::erase_if(findings, [](const Assessment& f) {
      return f.is_error() ? !f.must_fix : f.relevance == Assessment::Relevance::guess;
    });
    set_aside_errors(diagnosis);
  }
  if (open) findings.emplace(findings.begin(), unexplained(run, *open));
}

}  // namespace

void weigh_against_run(const Setup& setup, const TestRun& run, Diagnosis& diagnosis) {
  const StepResult* first = first_where(run.steps, &StepResult::is_failure);
  if (!first) return weigh_success(run, diagnosis);
  Assessments& findings = diagnosis.findings;
  const bool lacks_gpu = first->step == "driver" && !setup.judges_device() &&
                         setup.snapshot.driver_call.is(FactState::unprobed);
  if (lacks_gpu && !any(findings, [](const Assessment& f) {
        return f.is_error() && f->code == Code::gpu_hidden;
      })) {
    set_aside_errors(diagnosis);
    findings
        .emplace(findings.begin(),
                 Finding{Code::gpu_hidden, "no-gpu", "", Judgement::observed,
                         "This machine has no NVIDIA GPU, so nothing could be tested."})
        ->next = {"cudavet test  # on a node that has one",
                  "cudavet check --no-gpu  # if the libraries are all that matters here"};
  } else {
    match_errors_to_steps(run, diagnosis);
  }
  // Drop the findings that only make sense for a user's log.
  std::erase_if(findings, [](const Assessment& f) {
    return contains(std::array{kinds::kText, kinds::kHealthy, kinds::kNoDevice}, f->kind);
  });
  for (const StepResult& step : run.steps) {
    if (step.is_failure() && !lacks_gpu)
      first_where(findings, &Assessment::is_error)
          ->failed_steps.push_back(text("{}: {}", describe(step), step.detail));
  }
}

void verify_fixes(const TestRun& run, const std::function<TestRun(const Fix&)>& try_out,
                  std::vector<Fix>& fixes) {
  int trials_left = 3;
  for (Fix& fix : fixes) {
    if (!fix.only_sets_variables() || --trials_left < 0) continue;
    const TestRun after = try_out(fix);
    const bool is_cured = all(run.steps, [&](const StepResult& old) {
      return !old.is_failure() || (find_by(after.steps, &StepResult::step, old.step) &&
                                   all(after.steps, [&](const StepResult& now) {
                                     return now.step != old.step || now.status == Status::passed;
                                   }));
    });
    fix.precedence.trial = is_cured ? -1 : 1;
    if (is_cured) fix.confidence = Confidence::verified;
    if (const StepResult* left = first_where(after.steps, &StepResult::is_failure)) {
      fix.caveats.push_back(
          text("It was tried here, and {} then did not pass: {}", describe(*left), left->detail));
    } else if (!is_cured) {
      fix.caveats.emplace_back(
          "It was tried here, and the step that had failed could then not be run.");
    }
  }
  rank(fixes);
}

}  // namespace cudavet
