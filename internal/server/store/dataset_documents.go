package store

// ReadDocuments gives a brief dataset its versions' documents.
func (d *Dataset) ReadDocuments() error {
	versions, err := d.tx.Versions(d.study.ID)
	if err != nil {
		return err
	}
	d.study.Documents = nil
	for _, v := range versions {
		documents, err := d.tx.Documents(v)
		if err != nil {
			return err
		}
		d.study.Documents = append(d.study.Documents, documents)
	}
	return nil
}
