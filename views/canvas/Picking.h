#pragma once

#include "views/canvas/Gesture.h"
#include "views/document/Selection.h"

/// The rules of selecting spans that the stage and the score share.
namespace footlight::views {

class Document;

/// The selected spans and these.
Selection selectionWith(const Document& document, const std::vector<SpanId>& spans);

/// Whether the modifier keys make a press add to the selection.
bool extendsSelection(Qt::KeyboardModifiers modifiers);
/// Ctrl as well as Alt, because many window managers keep Alt for themselves.
bool dragsCopy(Qt::KeyboardModifiers modifiers);

/// A press on a span. It selects the span at once, so that a drag can take it along. Only a click without a drag drops
/// the rest of the selection, or with Shift or Ctrl the span itself.
class SpanPress : public Gesture {
public:
    SpanPress(Document& document, SpanId span, Qt::KeyboardModifiers modifiers);

    void click() override;

protected:
    Document& document() const { return m_document; }
    SpanId pressed() const { return m_pressed; }
    /// What a drag takes along: the selection as the press left it, but for a copy never the selection from before.
    const std::vector<SpanId>& spans() const { return m_spans; }

private:
    Document& m_document;
    SpanId m_pressed;
    std::vector<SpanId> m_spans;
    std::vector<SpanId> m_afterClick;
};

/// A press on nothing, which drags out a rubber band.
class BandPress : public Gesture {
public:
    BandPress(Document& document, Qt::KeyboardModifiers modifiers);

protected:
    /// Selects these, with whatever Shift or Ctrl kept.
    void enclose(const std::vector<SpanId>& spans);
    Document& document() const { return m_document; }

private:
    Document& m_document;
    std::vector<SpanId> m_kept;
};

} // namespace footlight::views
