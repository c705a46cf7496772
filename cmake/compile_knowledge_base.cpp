// Build step: validates the YAML files and writes the source file that builds them into the
// program. Usage: compile_knowledge_base OUTPUT.cpp FILE.yaml...

#include <fstream>
#include <iostream>
#include <sstream>

#include "resolver/knowledge/storage.h"

int main(int argc, char** argv) {
  const cudavet::Strings arguments(argv + 1, argv + argc);
  std::vector<cudavet::YamlFile> files;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    std::ostringstream content;
    content << std::ifstream(arguments[i]).rdbuf();
    files.push_back({arguments[i], content.str()});
  }

  cudavet::KnowledgeBase kb;
  const cudavet::Strings faults = read_layer(files, kb);
  for (const std::string& fault : faults) std::cerr << fault << '\n';
  if (!faults.empty() || files.empty()) return 1;

  std::ofstream output(arguments[0]);
  output << "#include \"resolver/knowledge/storage.h\"\n"
            "#pragma GCC diagnostic ignored \"-Woverlength-strings\"\n"
            "static const char kBytes[] = \""
         << std::oct;
  // A string compiles many times faster than a list of numbers.
  for (const char byte : to_compiled_form(kb))
    output << '\\' << static_cast<unsigned>(static_cast<unsigned char>(byte));
  output << "\";\n"
            "cudavet::KnowledgeBase cudavet::built_in_knowledge_base() {\n"
            "  return from_compiled_form({kBytes, sizeof kBytes - 1});\n"
            "}\n";
  return output.flush() ? 0 : 1;
}
