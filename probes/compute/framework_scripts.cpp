#include <array>

#include "probes/compute/test_runner.h"
#include "resolver/util/strings.h"

namespace cudavet {
namespace {

// Each script defines results(image, kernel), which yields one flat list per GPU.
constexpr std::array<std::pair<std::string_view, const char*>, 5> kScripts{
    {{"torch", R"py(
def results(image, kernel):
    import torch
    torch.cuda.init()
    for gpu in range(torch.cuda.device_count()):
        x, w = (torch.tensor([[a]], device="cuda:%d" % gpu) for a in (image, kernel))
        yield torch.nn.functional.conv2d(x, w).flatten().tolist()
)py"},
     {"tensorflow", R"py(
def results(image, kernel):
    import tensorflow as tf
    if hasattr(tf, "enable_eager_execution"):
        tf.enable_eager_execution()
    tf.config.set_soft_device_placement(False)
    for gpu in range(len(tf.config.experimental.list_physical_devices("GPU"))):
        with tf.device("/GPU:%d" % gpu):
            y = tf.nn.conv2d(tf.reshape(image, [1, 8, 8, 1]), tf.reshape(kernel, [3, 3, 1, 1]), [1] * 4, "VALID")
        yield y.numpy().ravel().tolist()
)py"},
     {"jax", R"py(
def results(image, kernel):
    import jax, numpy
    for gpu in jax.devices("gpu"):
        x, w = (jax.device_put(numpy.float32([[a]]), gpu) for a in (image, kernel))
        yield numpy.asarray(jax.lax.conv(x, w, (1, 1), "VALID")).ravel().tolist()
)py"},
     {"cupy", R"py(
def results(image, kernel):
    import cupy, cupyx.scipy.ndimage
    for gpu in range(cupy.cuda.runtime.getDeviceCount()):
        with cupy.cuda.Device(gpu):
            y = cupyx.scipy.ndimage.correlate(cupy.array(image), cupy.array(kernel))
            yield y[1:-1, 1:-1].get().ravel().tolist()
)py"},
     // The model is one Conv node, in ONNX's wire format.
     {"onnxruntime", R"py(
def results(image, kernel):
    import ctypes, numpy, onnxruntime
    def field(number, *parts):
        body = b"".join(parts)
        return bytes([number << 3 | 2, len(body)]) + body
    def tensor(number, name):
        return field(number, field(1, name), field(2, field(1, b"\x08\x01")))
    node = field(1, field(1, b"x"), field(1, b"w"), field(2, b"y"), field(4, b"Conv"))
    graph = field(7, node, field(2, b"g"), tensor(11, b"x"), tensor(11, b"w"), tensor(12, b"y"))
    model = b"\x08\x06" + graph + field(8, b"\x10\x0b")
    count, driver = ctypes.c_int(), ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    driver.cuInit(0), driver.cuDeviceGetCount(ctypes.byref(count))
    for gpu in range(count.value):
        session = onnxruntime.InferenceSession(model, providers=[("CUDAExecutionProvider", {"device_id": gpu})])
        if "CUDAExecutionProvider" not in session.get_providers():
            raise RuntimeError("Failed to create CUDAExecutionProvider, so it would run on the CPU")
        session.disable_fallback()
        yield session.run(None, {"x": numpy.float32([[image]]), "w": numpy.float32([[kernel]])})[0].ravel().tolist()
)py"}}};

// Removes the working directory from sys.path, where a local file could shadow the framework.
constexpr const char* kDriver = R"py(
import os, sys, traceback
sys.path[:] = [entry for entry in sys.path if entry]
def say(key, value):
    os.write(3, ("%s %s\0" % (key, value)).encode("utf-8", "replace"))
image = [[float((3 * x + 5 * y) % 7 - 3) for x in range(8)] for y in range(8)]
kernel = [[float((x + 2 * y) % 4 - 1) for x in range(3)] for y in range(3)]
expected = [sum(image[y + j][x + i] * kernel[j][i] for j in range(3) for i in range(3)) for y in range(6) for x in range(6)]
try:
    found = list(results(image, kernel))
    if not found:
        raise RuntimeError("the framework sees no GPU")
    if not all(len(one) == 36 and all(abs(a - b) < 0.25 for a, b in zip(one, expected)) for one in found):
        say("wrong", "")
        raise RuntimeError("the convolution differs from the CPU's")
    say("detail", "on %d GPU%s" % (len(found), "s" * (len(found) > 1)))
except Exception as error:
    traceback.print_exc()
    say("failure", "%s: %s" % (type(error).__name__, str(error).strip().split("\n")[0]))
maps = [] if os.name == "nt" else open("/proc/self/maps")
for path in sorted(set(line.split(None, 5)[-1].strip() for line in maps if "/lib" in line)):
    say("opened", path)
say("done", "")
sys.stderr.flush()
os._exit(0)
)py";

}  // namespace

std::string framework_script(std::string_view id) {
  const auto* script = first_where(kScripts, [&](const auto& one) { return one.first == id; });
  return script ? script->second + std::string(kDriver) : "";
}

}  // namespace cudavet
