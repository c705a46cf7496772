#pragma once

#include "probes/logs/transcript.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/log_facts.h"
#include "resolver/util/pattern.h"

namespace cudavet {

// How reliable a claim is, in increasing order.
enum class Reliability {
  hint,      // a bare number, or a word in a file's name
  prose,     // what a person wrote
  own,       // what a person says that they have now
  name,      // a path, an image's tag or a package's name
  output,    // what a program printed
  at_fault,  // what a program printed as it failed
};

// One statement of one fact.
struct Claim {
  std::string fact;  // cuda, cudnn, driver, gpu, ...
  std::string value;
  Reliability reliability;
  Span span;
  MaybeText package;  // the package whose build it describes
};

// Finds every mention of a version, a GPU or a system, in text order.
std::vector<Claim> read_claims(const KnowledgeBase& kb, const Transcript& transcript);

// Whether the nearby words make `span` a goal, a requirement or a past state, not a current fact.
bool is_not_asserted(const KnowledgeBase& kb, std::string_view folded, Span span);
bool is_said_of_now(const KnowledgeBase& kb, std::string_view folded, Span span);

// Sets each version from its most reliable claim, and notes where prose disagrees with output.
void read_versions(const KnowledgeBase& kb, const Transcript& transcript,
                   const std::vector<Claim>& claims, LogFacts& log);

// Parses a CUDA version written as 11.8, 11-8, 118 or 11080. Returns nullopt if it never existed.
MaybeVersion cuda_from_text(const KnowledgeBase& kb, const std::string& value);

// Determines which GPUs the claims name. A truncated or ambiguous name is narrowed by a stated
// compute capability, other mentions, the memory size and the driver's age.
void read_gpus(const KnowledgeBase& kb, const Transcript& transcript,
               const std::vector<Claim>& claims, LogFacts& log);

// Infers the OS, and whether it is a container, from file names and from the writer's words.
void read_host(const KnowledgeBase& kb, const Transcript& transcript, LogFacts& log);

// Where a project is named, and whether that is in a path to its own code.
struct ProjectMention {
  std::string project;
  std::size_t offset;
  bool is_in_code;
};

// Adds the packages that the text names to `log`, each with its most reliable version.
std::vector<ProjectMention> read_packages(const KnowledgeBase& kb, const Transcript& transcript,
                                          const std::vector<Claim>& claims, LogFacts& log);

// Adds the signatures, known-issue symptoms and clues found in the text. The versions in `log`
// decide what an error number means.
void find_symptoms(const KnowledgeBase& kb, const Transcript& transcript,
                   const std::vector<ProjectMention>& mentions, LogFacts& log);

// Sets `log.failure` to a sign of failure that no harmless message explains. The list of signs
// cannot be complete, so this also sets `log.unread_ending` if the text ends in unrecognised words.
// Call `find_symptoms` first.
void find_failure_signs(const KnowledgeBase& kb, const Transcript& transcript,
                        const std::vector<Claim>& claims, LogFacts& log);

// A stretch of a thread that is about one machine.
struct Passage {
  enum class Voice { writer, other_machine, reply };

  Span span;
  std::vector<Span> kept;  // `span` without asides about another machine or time
  Voice voice = Voice::writer;

  // A reply is by another person, and may be only advice.
  bool is_reply() const { return voice == Voice::reply; }
};

// Splits where a reply starts or the writer turns to another machine. It goes by the wording alone,
// since blank lines and quote marks are often lost in pasting.
std::vector<Passage> split_passages(const KnowledgeBase& kb, std::string_view folded);

}  // namespace cudavet
