#include "views/canvas/Picking.h"

#include "views/document/Document.h"

#include <set>

namespace footlight::views {

namespace {

std::vector<SpanId> unitedSpans(std::vector<SpanId> first, const std::vector<SpanId>& second)
{
    const std::set<SpanId> present(first.begin(), first.end());
    std::ranges::copy_if(second, std::back_inserter(first), [&](SpanId id) { return !present.contains(id); });
    return first;
}

} // namespace

Selection selectionWith(const Document& document, const std::vector<SpanId>& spans)
{
    return {.spans = unitedSpans(document.selection().spans, spans)};
}

bool extendsSelection(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
}

bool dragsCopy(Qt::KeyboardModifiers modifiers)
{
    return modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
}

SpanPress::SpanPress(Document& document, SpanId span, Qt::KeyboardModifiers modifiers)
    : m_document(document)
    , m_pressed(span)
{
    const bool wasSelected = isSelected(document, span);
    const bool extends = extendsSelection(modifiers);
    document.select(wasSelected || extends ? selectionWith(document, {span}) : Selection{.spans = {span}});
    m_spans = document.selection().spans;
    m_afterClick = extends ? m_spans : std::vector{span};
    if (extends && wasSelected)
        std::erase(m_afterClick, span);
    // Ctrl adds to the selection only if this turns out to be a click.
    if (!wasSelected && dragsCopy(modifiers))
        m_spans = {span};
}

void SpanPress::click()
{
    m_document.select({.spans = m_afterClick});
}

BandPress::BandPress(Document& document, Qt::KeyboardModifiers modifiers)
    : m_document(document)
{
    if (extendsSelection(modifiers))
        m_kept = document.selection().spans;
    else
        document.select({});
}

void BandPress::enclose(const std::vector<SpanId>& spans)
{
    m_document.preview(m_document.settledMovie(), Selection{.spans = unitedSpans(m_kept, spans)});
}

} // namespace footlight::views
