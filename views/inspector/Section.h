#pragma once

#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace footlight::views {

/// A part of the inspector under a heading that folds it away.
class Section : public QWidget {
public:
    Section(const QString& objectName, QWidget* content, QWidget* parent);

    void setTitle(const QString& title);
    /// Puts a button at the heading's right.
    void addButton(QWidget* button);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* m_fold;
    QHBoxLayout* m_heading;
};

} // namespace footlight::views
