#pragma once

#include "model/publish/Job.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QKeySequenceEdit;
class QLabel;
class QLineEdit;

class QSpinBox;

namespace footlight::views {
class ColorButton;
class Document;
} // namespace footlight::views

namespace footlight::dialogs {

/// Asks what to make of a movie, and where.
class PublishDialog : public QDialog {
    Q_OBJECT

public:
    enum class Source { Playing, ScoreAlone, Recording };

    /// `job` gives the movie and the first answers. `recordedFrames` is zero if there is no play-through.
    PublishDialog(views::Document& document, publish::Job job, int recordedFrames, QWidget* parent);

    /// What is offered within the movie's folder, without its extension. Numbered pictures get a folder of their own.
    static QString usualPlace(const QString& movieName, publish::Format format);

    /// The answers. For a recording, its tape is still to be put in.
    publish::Job job() const;
    Source source() const;

    void accept() override;

private:
    publish::Format format() const;
    QWidget* withBrowseButton(QLineEdit* path, const QString& purpose, const std::function<QString()>& browse);
    void setPageColor(Color color);
    void addHeights();
    void addRows();
    void followFormat();
    void showRowsThatApply();
    QString problem() const;

    publish::Job m_job;
    int m_recordedFrames;
    QFormLayout* m_form;
    QComboBox* m_format;
    QLabel* m_about;
    QLineEdit* m_title;
    QLineEdit* m_icon;
    views::ColorButton* m_pageColor;
    QComboBox* m_fit;
    QComboBox* m_screen;
    QKeySequenceEdit* m_exitKey;
    QComboBox* m_source;
    QSpinBox* m_frames;
    QSpinBox* m_rate;
    QComboBox* m_height;
    QLineEdit* m_destination;
    QLabel* m_problem;
};

} // namespace footlight::dialogs
