#pragma once

#include "model/runtime/checks/Wordings.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace footlight::media {
class MediaCache;
}

namespace footlight::views {
class Document;
}

namespace footlight::dialogs {

/// A column for each language and one for the places of use. A row for each text, then for each picture, sound and
/// video, then for each translation that nothing uses any more.
class LanguageTable : public QAbstractTableModel {
    Q_OBJECT

public:
    struct Row {
        runtime::Wording wording;
        MemberId member; ///< In place of a wording.

        bool isUnused() const { return !member && wording.uses.empty(); }
    };

    LanguageTable(views::Document& document, media::MediaCache& media, QObject* parent);

    /// The whole movie as of the latest `refresh`, which follows each edit after a moment.
    const movie::Movie& movie() const { return m_movie; }
    void refresh();
    const Row& row(int index) const { return m_rows[index]; }
    /// The language of a column of translations. Null for the first column and the last.
    const movie::Language* languageAt(int column) const;
    /// In a sentence: that the translation is missing or what its fault is. Empty when all is well.
    QString troubleAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// To edit, a text's cell is a string, and a member's the number of an id.
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    bool isMissing(int row, const movie::Language& language) const;
    /// The translation of the unused text that is most like this one, as after a rewriting. Empty if none is much like
    /// it.
    QString earlierTranslation(const QModelIndex& index) const;
    QVariant textData(const QModelIndex& index, int role) const;
    QVariant memberData(const QModelIndex& index, int role) const;

    views::Document& m_document;
    media::MediaCache& m_media;
    movie::Movie m_movie;
    std::vector<Row> m_rows;
    std::vector<int> m_missing; ///< By column.
    mutable std::map<std::pair<int, int>, QString> m_troubles;
    mutable std::map<std::pair<int, int>, QString> m_earlier;
    QTimer m_settling;
};

} // namespace footlight::dialogs
