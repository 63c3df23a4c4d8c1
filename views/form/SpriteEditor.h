#pragma once

#include "views/document/Selection.h"
#include "views/form/MenuEditors.h"

#include <QCoreApplication>

namespace footlight::views {

/// A menu of the sprites that share frames with the selection.
class SpriteEditor final : public MenuEditor {
    Q_DECLARE_TR_FUNCTIONS(SpriteEditor)

public:
    using MenuEditor::MenuEditor;

private:
    std::vector<Entry> entries() const override;
    bool isOutdated(const movie::Movie& before) override;
    Literal listedAs(const Literal& value) const override;
    Entry unlisted(const Literal& value) const override;

    FrameRange selectedFrames() const;
    Entry spriteEntry(const movie::Span& span, const QString& place) const;

    std::optional<FrameRange> m_frames;
};

} // namespace footlight::views
