#include "cli/commands/commands.h"
#include "cli/commands/knowledge.h"
#include "cli/commands/output.h"
#include "resolver/knowledge/built_in.h"
#include "resolver/knowledge/validation.h"
#include "resolver/model/error.h"
#include "resolver/util/format.h"
#include "resolver/util/json.h"

namespace cudavet {

int run_kb_validate(const Options& options) {
  Strings folders = options.kb;
  append(folders, options.operands);
  KnowledgeBase kb = built_in_knowledge_base();
  const Strings faults = folders.empty() ? validate(kb) : apply_overlays(folders, kb);
  std::size_t entries = 0;
  kb.tables([&](const char* /*name*/, const auto& rows) { entries += rows.size(); });

  if (options.format == "json") {
    write_output(options,
                 json_text(Json::object(
                     {{"schema", kSchema}, {"valid", faults.empty()}, {"faults", faults}})));
  } else if (faults.empty()) {
    write_output(options, text("The knowledge base is valid: {} entries from {} sources.\n",
                               entries - kb.sources.rows().size(), kb.sources.rows().size()));
  }
  if (!faults.empty()) throw InputError(join(faults, "\n"));
  return kOk;
}

}  // namespace cudavet
