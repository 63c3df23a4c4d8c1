#pragma once

#include "views/form/PropertyForm.h"

namespace footlight::views {

/// A form that edits the document as it goes: one undo step for each entry, and one for each drag.
class PropertySheet : public PropertyForm {
    Q_OBJECT

public:
    PropertySheet(Document& document, media::MediaCache& media, QWidget* parent);

    /// Shows the subject as it is now. Call it again when the movie changes.
    void setSubject(Subject subject);

private:
    enum class Drag { None, Open, Cancelled };

    void edit(const std::vector<Change>& changes, const QString& label);
    void startDrag();
    void finishDrag();

    Document& m_document;
    Subject m_subject;
    Drag m_drag = Drag::None;
    QString m_title;
};

} // namespace footlight::views
