#pragma once

#include "probes/logs/transcript.h"
#include "resolver/knowledge/knowledge_base.h"
#include "resolver/model/log_facts.h"
#include "resolver/util/pattern.h"

namespace cudavet {

// How far a statement is believed. A later value outranks an earlier one.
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
  MaybeText package;  // whose build it tells of
};

// Every statement of a version, a GPU or a system in the text, in its order.
std::vector<Claim> read_claims(const KnowledgeBase& kb, const Transcript& transcript);

// Whether the words around `span` make it a wish, a demand or a memory rather than a fact.
bool is_not_asserted(const KnowledgeBase& kb, std::string_view folded, Span span);
bool is_said_of_now(const KnowledgeBase& kb, std::string_view folded, Span span);

// Settles each version by its most credited claim, and notes where prose disagrees with output.
void read_versions(const KnowledgeBase& kb, const Transcript& transcript,
                   const std::vector<Claim>& claims, LogFacts& log);

// A CUDA version however it is packed: 11.8, 11-8, 118, 11080. Nothing if there was never such a
// one.
MaybeVersion cuda_from_text(const KnowledgeBase& kb, const std::string& value);

// Settles which GPUs the claims name. A name that is cut off or ambiguous is narrowed by a stated
// compute capability, by other mentions, by the memory size and by the driver's age.
void read_gpus(const KnowledgeBase& kb, const Transcript& transcript,
               const std::vector<Claim>& claims, LogFacts& log);

// Tells the system, and whether it is a container, from the names of files and from what people
// call it.
void read_host(const KnowledgeBase& kb, const Transcript& transcript, LogFacts& log);

// Where a project is named, and whether that is in a path to its own code.
struct ProjectMention {
  std::string project;
  std::size_t offset;
  bool is_in_code;
};

// Adds the packages that the text names to `log`, each with its most credited version.
std::vector<ProjectMention> read_packages(const KnowledgeBase& kb, const Transcript& transcript,
                                          const std::vector<Claim>& claims, LogFacts& log);

// Adds the signatures, known issues' symptoms and clues that the text shows. The account's versions
// decide what an error's number means.
void find_symptoms(const KnowledgeBase& kb, const Transcript& transcript,
                   const std::vector<ProjectMention>& mentions, LogFacts& log);

// Sets `account.failure` to a sign of failure that no harmless message accounts for. No list of
// such signs is whole, so it also sets `account.unread_ending` where the text ends in words that
// nothing recognised. Needs the symptoms.
void find_failure_signs(const KnowledgeBase& kb, const Transcript& transcript,
                        const std::vector<Claim>& claims, LogFacts& log);

// A stretch of a thread that is about one machine.
struct Passage {
  enum class Voice { writer, other_machine, reply };

  Span span;
  std::vector<Span> kept;  // all of it but the asides about some other machine, or some other time
  Voice voice = Voice::writer;

  // Another person's, and perhaps only advice.
  bool is_reply() const { return voice == Voice::reply; }
};

// Splits where a reply starts or the writer turns to another machine. It goes by the wording alone,
// since blank lines and quote marks are often lost in pasting.
std::vector<Passage> split_passages(const KnowledgeBase& kb, std::string_view folded);

}  // namespace cudavet
