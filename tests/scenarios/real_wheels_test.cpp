// What audit predicts for a real framework, against what its process maps.

#include <set>

#include "probes/installs/installs.h"
#include "resolver/knowledge/storage.h"
#include "resolver/util/paths.h"
#include "tests/support/real.h"

namespace cudavet::test {
namespace {

using Paths = std::set<std::string>;

// With no GPU a framework stops short of using its libraries, so each script makes the calls that
// the first GPU operation would. `use_cudnn` makes cuDNN open its own parts, by its own search.
constexpr const char* kPrelude = R"(
import ctypes, glob, os, sys, sysconfig
site = sysconfig.get_paths()["purelib"]
def use_cudnn():
    cudnn = ctypes.CDLL("libcudnn.so.9", os.RTLD_NOLOAD)
    for part in "Graph", "Ops", "Cnn", "Adv":
        getattr(cudnn, "cudnn%sVersionCheck" % part)()
)";

const std::map<std::string, std::string> kScripts{{"torch", "import torch\nuse_cudnn()"},
                                                  {"tensorflow", R"(
import tensorflow
tf = ctypes.CDLL(site + "/tensorflow/libtensorflow_framework.so.2")
out = ctypes.byref(ctypes.c_int())
tf.cudaRuntimeGetVersion(out); tf.cublasGetProperty(0, out); tf.cublasLtGetVersion(); tf.cufftGetVersion(out)
tf.cusolverGetProperty(0, out); tf.cusparseGetProperty(0, out); tf.cudnnGetVersion()
use_cudnn())"},
                                                  {"jax", R"(
import jax, jax_plugins.xla_cuda12 as plugin
try: plugin.initialize()
except RuntimeError: pass
use_cudnn())"},
                                                  {"onnxruntime", R"(
import onnxruntime
ctypes.CDLL(site + "/onnxruntime/capi/libonnxruntime_providers_shared.so", os.RTLD_GLOBAL)
from onnxruntime.datasets import get_example
onnxruntime.InferenceSession(get_example("sigmoid.onnx"), providers=["CUDAExecutionProvider"])
use_cudnn())"}};

class RealWheels : public RealTest,
                   public testing::WithParamInterface<std::tuple<std::string, bool>> {
 protected:
  // cuDNN opens these only once it has a GPU.
  static bool needs_gpu(const std::string& name) {
    return has(name, "libcudnn_engines") || has(name, "libcudnn_heuristic") ||
           name == "libcuda.so.1";
  }

  Paths predicted(const std::string& python) const {
    Paths paths;
    const Report result = report({"audit", "--no-gpu", "--python", python});
    for (const Json& load : result.json["loads"]) {
      const std::string by = load["needed_by"].is_null() ? "" : load["needed_by"];
      if (load["version"].is_null() || needs_gpu(load["needed"]) || needs_gpu(by)) continue;
      paths.insert(load["real_path"].get<std::string>());
    }
    return paths;
  }

  Paths mapped(const std::string& python, const std::string& script) const {
    box.write("script.py", kPrelude + script + "\nprint(open('/proc/self/maps').read())\n");
    const Outcome outcome = shell(python + " script.py");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    const KnowledgeBase kb = built_in_knowledge_base();
    Paths paths;
    for (const std::string& word : words(outcome.out)) {
      if (is_nvidia_library(kb, name_of(word)) && !needs_gpu(name_of(word))) paths.insert(word);
    }
    return paths;
  }
};

TEST_P(RealWheels, ThePredictedLibrariesAreThoseThatTheProcessMaps) {
  const auto& [name, older_cudnn_first] = GetParam();
  const std::string python = real("py/" + name + "/bin/python");
  variables.erase("CUDAVET_ISOLATED");
  if (name == "onnxruntime") {
    // It has no RPATH, so on a clean path it finds nothing; audit must say so, and give the path.
    const Report broken = report({"audit", "--no-gpu", "--python", python});
    ASSERT_THAT(broken.errors(), Contains("library-missing/out-of-reach"));
    variables["LD_LIBRARY_PATH"] =
        shell(broken.commands(0) + "\nprintf %s \"$LD_LIBRARY_PATH\"").out;
  }
  if (older_cudnn_first)
    variables["LD_LIBRARY_PATH"] =
        join(words(real("cudnn-9.2.1/lib:") + variables["LD_LIBRARY_PATH"], ":"), ":");
  const Paths paths = predicted(python);
  EXPECT_GE(paths.size(), 9U);
  EXPECT_EQ(paths, mapped(python, kScripts.at(name)));
}

INSTANTIATE_TEST_SUITE_P(Frameworks, RealWheels,
                         testing::Combine(testing::Values("torch", "tensorflow", "jax",
                                                          "onnxruntime"),
                                          testing::Bool()));

}  // namespace
}  // namespace cudavet::test
