/** The Ace editor, which mdBook loads. Its package has no types. */
declare const ace: any;
