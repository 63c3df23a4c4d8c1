#pragma once

#include "model/movie/Controls.h"

#include <QWidget>

class QLineEdit;
class QToolButton;

namespace footlight::dialogs {

/// One control of the Controls dialog: its name, a button for each key that takes it away, and the ways to add more.
class ControlRow : public QWidget {
    Q_OBJECT

public:
    ControlRow(const movie::Control& control, QWidget* parent);

    movie::Control control() const;
    /// As it was before any renaming.
    const std::string& firstName() const { return m_firstName; }
    void beginRenaming();

signals:
    void changed();
    void removalRequested();
    void keyRefused(const QString& reason);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QToolButton* makePadButton();
    void addKey(const std::string& name);
    void record(const QKeyEvent& press);

    std::string m_firstName;
    std::vector<std::string> m_keys;
    QLineEdit* m_name;
    QWidget* m_keyButtons;
    QToolButton* m_record;
};

} // namespace footlight::dialogs
