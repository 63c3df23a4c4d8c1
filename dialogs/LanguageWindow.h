#pragma once

#include "dialogs/LanguageFlows.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QMenu;
class QPlainTextEdit;
class QPushButton;
class QTableView;

namespace footlight::media {
class MediaCache;
}

namespace footlight::runtime {
struct LanguageCell;
}

namespace footlight::dialogs {

class LanguageFilter;
class LanguagePreview;
class LanguageTable;

/// The table of the movie's languages, beside the Stage as the present cell's language shows it. It stays open while
/// the movie is edited or played.
class LanguageWindow : public QDialog {
    Q_OBJECT

public:
    LanguageWindow(views::Document& document, media::MediaCache& media, QWidget* parent);

    void goTo(const runtime::LanguageCell& cell);
    const LanguageFlows& flows() const { return m_flows; }

signals:
    /// The present text's sprite or member has been selected.
    void placeReached();
    void scriptRequested(footlight::MemberId member, int line, int column);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopRow();
    QWidget* makeTableSide();
    QWidget* makePreviewSide();
    void addCellActions();
    void fillLanguageMenu(QMenu& menu);

    QModelIndex presentCell() const;
    void showLanguages();
    void showPresentCell();
    void applyFilter();
    void fitRowsInView();
    /// Empties the selected translations, or has them say just what the original does.
    void fillSelected(const QString& title, bool keepsOriginal);
    void showPlace();

    views::Document& m_document;
    LanguageFlows m_flows;
    LanguageTable* m_table;
    LanguageFilter* m_filter;
    LanguagePreview* m_preview;
    QTableView* m_view = nullptr;
    QLineEdit* m_search = nullptr;
    QComboBox* m_shown = nullptr;
    QComboBox* m_start = nullptr;
    QPlainTextEdit* m_original = nullptr; ///< All of one that its row cuts short.
    QLabel* m_note = nullptr;
    QLabel* m_trouble = nullptr;
    QPushButton* m_showPlace = nullptr;
    QWidgetList m_needLanguages;
    QPoint m_cellBeforeReset;
};

} // namespace footlight::dialogs
