#pragma once

#include <QPlainTextEdit>

namespace footlight::views {

/// Where Lingo is typed. Return enters it, Shift+Return adds a line, and Up and Down go through what was entered.
class MessagePrompt : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit MessagePrompt(QWidget* parent);

signals:
    void entered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void enter();
    void recall(qsizetype index);
    void fitHeight();

    QStringList m_history;
    qsizetype m_recalled = 0; ///< One past the history for the text that is being written.
    QString m_draft;
};

} // namespace footlight::views
