#include "views/form/PropertySheet.h"

#include "views/document/Document.h"

namespace footlight::views {

PropertySheet::PropertySheet(Document& document, media::MediaCache& media, QWidget* parent)
    : PropertyForm({document, media}, parent)
    , m_document(document)
{
    connect(this, &PropertyForm::edited, this, &PropertySheet::edit);
    connect(this, &PropertyForm::dragStarted, this, &PropertySheet::startDrag);
    connect(this, &PropertyForm::dragFinished, this, &PropertySheet::finishDrag);
    connect(this, &PropertyForm::dragCancelled, this, [this] {
        if (m_drag == Drag::Open)
            m_document.cancelGesture();
    });
    connect(&document, &Document::gestureCancelled, this, [this] {
        if (m_drag == Drag::Open)
            m_drag = Drag::Cancelled;
    });
    connect(&document, &Document::typingMustFinish, this, &PropertyForm::finishTyping);
    // Whatever is still being typed by now was not meant for the new selection.
    connect(&document, &Document::selectionChanged, this, &PropertyForm::discardTyping);
    connect(&document, &Document::wasReset, this, &PropertyForm::discardTyping);
}

void PropertySheet::setSubject(Subject subject)
{
    m_subject = std::move(subject);
    setFields(m_subject.read(m_document.movie()));
}

void PropertySheet::edit(const std::vector<Change>& changes, const QString& label)
{
    m_title = label.isEmpty() ? tr("Reset to Defaults") : tr("Change %1").arg(label);
    const Result<movie::Movie> result = m_subject.write(m_document.settledMovie(), changes);
    if (m_drag == Drag::Open)
        m_document.preview(result);
    else if (m_drag == Drag::None && !m_document.isInGesture()) // Applying would cancel a dialog's or a tool's gesture.
        m_document.apply(m_title, result);
}

void PropertySheet::startDrag()
{
    if (m_document.isInGesture())
        return;
    m_document.beginGesture();
    m_drag = Drag::Open;
}

void PropertySheet::finishDrag()
{
    if (std::exchange(m_drag, Drag::None) == Drag::Open)
        m_document.commitGesture(m_title);
}

} // namespace footlight::views
