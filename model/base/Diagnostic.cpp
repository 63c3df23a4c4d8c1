#include "model/base/Diagnostic.h"

#include "model/base/Translation.h"

#include <algorithm>

namespace footlight::inline base {

std::string toString(const Diagnostic& diagnostic)
{
    std::string text = diagnostic.file;
    if (diagnostic.line > 0)
        text += ':' + std::to_string(diagnostic.line) + ':' + std::to_string(std::max(diagnostic.column, 1));
    if (!text.empty())
        text += ": ";
    text += diagnostic.severity == Severity::Error ? "error: " : "warning: ";
    text += diagnostic.message;
    if (diagnostic.frame > 0) {
        text += " (";
        if (diagnostic.channel > 0)
            text += translated("sprite %1, ", diagnostic.channel);
        text += translated("frame %1)", diagnostic.frame);
    }
    return text;
}

bool hasErrors(std::span<const Diagnostic> diagnostics)
{
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
}

} // namespace footlight::inline base
