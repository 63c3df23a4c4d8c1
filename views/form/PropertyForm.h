#pragma once

#include "views/form/PropertyEditor.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace footlight::views {

class StageLink;

/// Edits any list of properties, of one item or of several at once. It changes nothing itself: its owner acts on
/// `edited` and then calls `setFields`. Each editor's object name is its property's key.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// The room left of the labels, where a bar marks each value that differs from its default.
    static constexpr int indent = 8;

    PropertyForm(FormContext context, QWidget* parent);

    /// While the specs stay the same so do the controls, with their focus and any unfinished typing.
    void setFields(std::vector<Field> fields);
    bool isEmpty() const { return m_rows.empty(); }

    /// Enters what is typed. False if some of it cannot be used, and the form then says why beneath it.
    bool finishTyping();
    void discardTyping();
    void focusFirstField();

    bool canReset() const;
    /// Sets every property that has a default to it, as one edit.
    void resetAll();

signals:
    /// `label` names the property, and is empty when all were reset.
    void edited(const std::vector<footlight::views::Change>& changes, const QString& label);
    /// As in PropertyEditor.
    void dragStarted();
    void dragFinished();
    void dragCancelled();
    /// Follows `setFields`.
    void fieldsChanged();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        Field field;
        QLabel* label;
        PropertyEditor* editor;
        QToolButton* reset;
        QLabel* problem;

        bool differsFromDefault() const
        {
            return field.isShown && !field.defaults.empty() && field.values != field.defaults;
        }
    };

    void removeRows();
    void addRow(const Field& field);
    static void showRow(const Row& row);
    /// To the last row. It picks the whole place that the row is a part of.
    void addPickButton(StageLink& link);
    void connectRow(std::size_t index);
    void announce(std::size_t index, const Values& values);

    FormContext m_context;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace footlight::views
