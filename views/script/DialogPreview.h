#pragma once

#include "model/base/Diagnostic.h"
#include "views/form/PropertyEditor.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace footlight::views {

class PropertyForm;

/// The Parameters dialog that a behavior describes, kept up to date while it shows. Its controls can be tried, and
/// change nothing in the movie.
class DialogPreview : public QWidget {
    Q_OBJECT

public:
    DialogPreview(Document& document, media::MediaCache& media, QWidget* parent);

    void setScript(MemberId script);

signals:
    void placeRequested(footlight::MemberId script, int line, int column);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void describe();
    void setSpecs(const std::vector<PropertySpec>& specs);
    void tryOut(const std::vector<Change>& changes);

    FormContext m_context;
    MemberId m_script;
    std::vector<Field> m_fields;
    Diagnostic m_error;
    QLabel* m_heading;
    QLabel* m_note;
    QLabel* m_problem;
    QToolButton* m_showError;
    PropertyForm* m_form;
};

} // namespace footlight::views
