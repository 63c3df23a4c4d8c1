#pragma once

#include <QWidget>

#include <functional>

class QHBoxLayout;
class QLabel;

namespace footlight::views {

/// A strip across a panel with a few words and buttons. It is hidden while it has nothing to say.
class Notice : public QWidget {
public:
    Notice(const QString& objectName, QWidget* parent);

    void setText(const QString& text);
    QWidget* addButton(const QString& text, const QString& objectName, const std::function<void()>& click);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_label;
    QHBoxLayout* m_row;
};

} // namespace footlight::views
