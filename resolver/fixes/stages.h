#pragma once

#include "resolver/fixes/diagnose.h"

// The parts of `diagnose`. No command calls them.
namespace cudavet {

// For a Snapshot with a log. The cause of its clearest message comes first, then the other causes
// that it may have, then what else the rules find.
Diagnosis explain(const Setup& setup);

// For a request of wheels. The findings are about the set that the request means: the best that
// works on the machine as it is or, failing that, the one with the fewest errors.
Diagnosis plan_packages(const Setup& setup);

// What really happened outranks the rules and the signatures. After a step has failed there is
// always an error, and where all passed there is none.
void weigh_against_run(const Setup& setup, const TestRun& run, Diagnosis& diagnosis);

// A plan's error may lie in no version that is there, but in every version that could be. With
// `as_they_are`, the driver and the stated versions count as fixed.
Assessment plan_error(const Setup& setup, bool as_they_are, const Assessments& findings);
// Why no fix clears everything: the constraints that collide, and the options in the way.
Strings conflicts_of(const Setup& setup, const Assessments& findings);
// Adds either of the above to a diagnosis that needs it.
void explain_obstacles(const Setup& setup, Diagnosis& diagnosis);

// What concerns the GPU and was not judged: the limits of the answer.
std::vector<Unchecked> list_unchecked(const Setup& setup, const Assessments& findings);

}  // namespace cudavet
