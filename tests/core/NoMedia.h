#pragma once

#include "model/runtime/scene/MediaSource.h"

namespace footlight::tests {

/// Decodes nothing: every member is ten pixels square, blank and silent.
class NoMedia : public runtime::MediaSource {
public:
    Size naturalSize(const movie::Member&) override { return {10, 10}; }
    std::shared_ptr<const Pixels> pixels(const movie::Member&) override { return {}; }
    std::shared_ptr<const Pixels> mattedPixels(const movie::Member&) override { return {}; }
    std::string omissions(const movie::Member&) override { return {}; }
    Pixels render(const runtime::DisplayList&) override { return {}; }
    std::shared_ptr<const runtime::Samples> samples(const movie::Member&) override { return {}; }
    Rect caretRect(const movie::Text&, int) override { return {}; }
    int caretAt(const movie::Text&, Point) override { return 0; }
    int characterAt(const movie::Text&, Point) override { return -1; }
    runtime::TextFit fitOf(const movie::Text&) override { return {}; }
    int caretBeside(const movie::Text&, int index, runtime::CaretStep) override { return index; }
};

} // namespace footlight::tests
