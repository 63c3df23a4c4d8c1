#pragma once

#include "views/form/Subject.h"

#include <QWidget>

class QHBoxLayout;

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {

class Document;

/// What editors need in order to list members and markers and to read Lingo.
struct FormContext {
    Document& document;
    media::MediaCache& media;
};

/// The control for one property. It never changes its own values: it reports what was entered, and is then told what
/// came of that.
class PropertyEditor : public QWidget {
    Q_OBJECT

public:
    PropertyEditor(PropertySpec spec, FormContext context, QWidget* parent);
    ~PropertyEditor() override;

    const PropertySpec& spec() const { return m_spec; }
    /// Unfinished typing stays, unless the values differ from those before.
    void setValues(Values values);
    /// Enters what was typed, if anything, or reports a problem with it.
    void finishTyping();
    void discardTyping();

signals:
    void entered(const footlight::views::Values& values);
    /// What is entered between a start and a finish or a cancel belongs together, as one undo step.
    void dragStarted();
    void dragFinished();
    void dragCancelled();
    /// Why the typed text cannot be used; empty when that is over.
    void problemChanged(const QString& problem);

protected:
    /// Makes the controls show `values()`.
    virtual void display() = 0;
    /// The values that the controls' text stands for, asked for only after `noteTyping`.
    virtual Result<Values> typedValues() const { return m_values; }

    /// Gives a control its names, and keeps the wheel from changing it while it lacks the focus.
    void adopt(QWidget* control, const QString& part = {});
    /// Adopts the control and adds it at the right.
    void addControl(QWidget* control, int stretch, const QString& part = {});
    void noteTyping() { m_isTyping = true; }
    void enter(const Values& values);
    Values forEveryItem(const Literal& value) const;

    const Values& values() const { return m_values; }
    /// The value that all the items have; null when they differ.
    const Literal* commonValue() const;
    /// What stands in for a value that the control cannot show: "Mixed", or the value as Lingo.
    QString standInText() const;
    Document& document() const { return m_context.document; }
    const movie::Movie& movie() const;
    media::MediaCache& media() const { return m_context.media; }
    QHBoxLayout* row() const { return m_row; }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QKeyEvent& event);
    void filterMouse(const QObject* watched, const QMouseEvent& event);

    PropertySpec m_spec;
    FormContext m_context;
    Values m_values;
    QHBoxLayout* m_row;
    bool m_isTyping = false;
    bool m_isDragging = false;
};

/// Without the colon that scripts end some labels with and not others.
QString labelOf(const PropertySpec& spec);

/// The editor for a property. This is the one place that knows which class edits which kind.
PropertyEditor* createEditor(const PropertySpec& spec, FormContext context, QWidget* parent);

} // namespace footlight::views
