#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace footlight::dialogs {

/// The manual, which is built into the program, with its contents and a search.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Such as "tutorial.md".
    void showPage(const QString& page);

private:
    void listPages();
    void search(const QString& words);

    QListWidget* m_pages;
    QTextBrowser* m_text;
    QString m_words;
};

} // namespace footlight::dialogs
