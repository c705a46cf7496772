#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "resolver/knowledge/knowledge_base.h"

// How the knowledge base is read, checked and stored in the program.
namespace cudavet {

struct YamlFile {
  std::string name;
  std::string content;
};

// Applies `files` to `kb` as one overlay, then validates the result. Returns the errors, each as
// "file:line: what is wrong"; `kb` is usable only if there are none.
Strings read_layer(const std::vector<YamlFile>& files, KnowledgeBase& kb);

// Checks what a row's types cannot: sources, references between tables, and allowed values.
// Returns the faults, each as "file:line: what is wrong".
Strings validate(KnowledgeBase& kb);

// The binary form that the build embeds in the program, since parsing the YAML at each start would
// take longer than the rest of a `plan`. The format is internal to the program.
std::string to_compiled_form(KnowledgeBase kb);
// `bytes` must outlive the result.
KnowledgeBase from_compiled_form(std::string_view bytes);

// The contents of data/. The build generates this function's definition.
KnowledgeBase built_in_knowledge_base();

}  // namespace cudavet
